// The part of Editor that deals with the file as a whole.
#include "check/check.hpp"
#include "check/verdicts.hpp"
#include "edit/edit_error.hpp"
#include "edit/editor.hpp"
#include "edit/emit.hpp"
#include "edit/lookup.hpp"
#include "edit/shapes.hpp"
#include "platform/counted.hpp"
#include "platform/files.hpp"
#include "platform/typed_path.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::edit {
namespace {

const std::shared_ptr<const World>& playable(const Document& document) {
    if (!document.loaded().world) {
        throw EditError("The world has errors to mend first:\n" + document.loaded().errors());
    }
    return document.loaded().world;
}

std::string full_path(std::string_view typed) {
    try {
        return absolute_path(expand_path(typed));
    } catch (const FileError& failure) {
        throw EditError(fmt::format("Cannot write {}: {}.", typed, failure.what()));
    }
}

std::string listed(std::span<const Node> mentions) {
    Words parts;
    std::ranges::transform(mentions, std::back_inserter(parts),
                           [](const Node& one) { return emit_inline(one, true); });
    return join(parts, ", ");
}

} // namespace

std::string Editor::greeting() const {
    std::string text = file_.is_new() ? file_.path() + " is a new file." : "Editing " + file_.path() + ".";
    const auto errors =
        std::ranges::count(document_.loaded().diagnostics, Severity::error, &Diagnostic::severity);
    if (errors > 0) {
        text += fmt::format(" It has {}; `check` lists the problems.",
                            counted(static_cast<std::uint64_t>(errors), "error"));
    }
    if (const std::optional<RecoveryCopy> copy = recovery_copy()) {
        text += fmt::format(" There is unsaved work in {}{}; `recover` takes it up.", copy->path,
                            has_changed_since(*copy) ? ", from another version of the file" : "");
    }
    return text;
}

Answer Editor::save(const Arguments& arguments) {
    const std::string how = lower_case(arguments.words);
    DiskFile target = file_;
    if (how.starts_with("as ")) {
        target = DiskFile(full_path(trim(arguments.words.substr(3))));
        if (target.known()) {
            throw EditError(fmt::format("{} exists already. Choose another name.", target.path()));
        }
    } else if (!how.empty() && how != "anyway") {
        arguments.fail();
    } else if (how.empty() && file_.has_changed()) {
        throw EditError(
            fmt::format("{} has changed on disk since it was read. `save anyway` replaces it, `save as FILE` "
                        "keeps both, and `reload` reads it again.",
                        file_.path()));
    }
    if (target.path() == document_.name()) {
        target.write(document_.bytes());
    } else {
        Document moved = document_;
        moved.rename(target.path());
        target.write(moved.bytes());
        document_ = std::move(moved);
        solution_.reset();
    }
    file_ = std::move(target);
    saved_ = document_.bytes();
    recovered_.clear();
    drop_recovery_copy();
    return {fmt::format("Saved {}.{}", file_.path(),
                        document_.loaded().world ? "" : " It cannot be played until its errors are mended.")};
}

Answer Editor::reload(const Arguments& /*arguments*/) {
    DiskFile now(file_.path());
    if (!now.known()) {
        throw EditError(fmt::format("There is no {} to read.", file_.path()));
    }
    put_back_recovered(0);
    document_.replace(line_, *now.known());
    file_ = std::move(now);
    saved_ = document_.bytes();
    solution_.reset();
    return {fmt::format("Read {} again.", file_.path())};
}

Answer Editor::drop_work_and_quit() {
    put_back_recovered(0);
    drop_recovery_copy();
    return {.request = Answer::Request::quit};
}

Answer Editor::quit(const Arguments& arguments) {
    if (!has_unsaved_work() || lower_case(arguments.words) == "anyway") {
        return drop_work_and_quit();
    }
    has_asked_to_quit_ = true;
    return {"There is unsaved work. Drop it? Type yes, no, or save."};
}

Answer Editor::check(const Arguments& /*arguments*/) {
    Words lines;
    std::ranges::transform(diagnose(document_.loaded()), std::back_inserter(lines), &Diagnostic::format);
    return {lines.empty() ? "There are no problems." : join(lines, "\n")};
}

Answer Editor::solve(const Arguments& /*arguments*/) {
    const World& whole = *playable(document_);
    solution_ = solve_world(whole, 0, limits);
    const State opening = opening_state(whole, 0);
    switch (solution_->verdict) {
    case Solution::Verdict::won:
        return {fmt::format("It can be won, in {}.", counted(solution_->plan.size(), "move"))};
    case Solution::Verdict::unwinnable: return {describe_unwinnable(View(whole, opening), *solution_)};
    case Solution::Verdict::gave_up: break;
    }
    if (solution_->obstruction == Obstruction::time) {
        return {fmt::format("Gave up after trying {}: the time ran out. `frupal solve` searches for longer.",
                            counted(solution_->states, "state"))};
    }
    return {describe_giving_up(View(whole, opening), *solution_)};
}

Answer Editor::play(const Arguments& arguments) {
    Document trial = document_;
    if (!arguments.words.empty() || !arguments.numbers.empty()) {
        trial.change("", NewErrors::refuse, [&](Node& root) { set_start(root, arguments); });
    }
    return {.request = Answer::Request::play, .world = playable(trial)};
}

Answer Editor::show(const Arguments& /*arguments*/) {
    Node root = document_.tree();
    if (is_in_room()) {
        return {open_room().id + ":" + emit_block_value(own_entry(root, "rooms", open_room().id), 0)};
    }
    const Map& shown = open_map();
    const MapSheet sheet(document_, root, map());
    std::string tiles = fmt::format("{} is {}x{}.", shown.id, shown.width, shown.height);
    std::string things;
    for (const Point cell : rectangle_between({}, {shown.width - 1, shown.height - 1})) {
        tiles += (cell.x == 0 ? "\n" : "") + encode_utf8(world().terrains[shown.terrain_at(cell)].glyph);
        if (const Nodes here = sheet.things(cell); !here.empty()) {
            things += fmt::format("\n{}: {}", cell_text(cell), listed(here));
        }
    }
    return {tiles + things};
}

} // namespace frupal::edit
