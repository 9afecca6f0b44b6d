#include "edit/editor.hpp"

#include "check/check.hpp"
#include "check/verdicts.hpp"
#include "edit/commands.hpp"
#include "edit/edit_error.hpp"
#include "edit/emit.hpp"
#include "edit/map_sheet.hpp"
#include "edit/shapes.hpp"
#include "load/keys.hpp"
#include "load/problems.hpp"
#include "platform/counted.hpp"
#include "platform/files.hpp"
#include "platform/typed_path.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace frupal::edit {
namespace {

std::string blank_world(const std::string& path) {
    constexpr std::size_t width = 40;
    constexpr std::size_t height = 16;
    const std::string file = path.substr(path.find_last_of("/\\") + 1);
    const std::string title = capitalize(join(words_of(file.substr(0, file.rfind('.'))), " "));
    std::string text = fmt::format(
        "format: 1\ntitle: {}\nuse: frupal\nhero: {{start: land 0 0}}\n\nmaps:\n  land:\n    tiles: |\n",
        emit_inline(scalar(title.empty() ? "Untitled" : title), false));
    for (std::size_t row = 0; row < height; ++row) {
        text += "      " + std::string(width, '.') + "\n";
    }
    return text;
}

/// A library, or a world with mistakes, may lack a `format`. All sorts of YAML have a `version`.
bool looks_like_a_world(const Node& root) {
    const auto known = std::ranges::count_if(root.entries, [](const Entry& entry) {
        return entry.key.text != "version" && key_named(world_keys, entry.key.text) != nullptr;
    });
    return root.find("frupal_save") == nullptr &&
           (root.find("format") != nullptr || 2 * known >= std::ssize(root.entries));
}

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

Answer show(Editor& editor, const Arguments& /*arguments*/) {
    if (editor.is_in_room()) {
        Node root = editor.document().tree();
        const std::string& id = editor.open_room().id;
        return {id + ":" + emit_block_value(own_entry(root, "rooms", id), 0)};
    }
    const Map& map = editor.open_map();
    const MapSheet sheet(editor.document(), map);
    std::string tiles = fmt::format("{} is {}x{}.", map.id, map.width, map.height);
    std::string things;
    for (const Point cell : rectangle_between({}, {map.width - 1, map.height - 1})) {
        tiles += (cell.x == 0 ? "\n" : "") + encode_utf8(editor.world().terrains[map.terrain_at(cell)].glyph);
        if (const Nodes here = sheet.things(cell); !here.empty()) {
            const std::string list = emit_inline(list_of(here), true);
            things += fmt::format("\n{}: {}", cell_text(cell), list.substr(1, list.size() - 2));
        }
    }
    return {tiles + things};
}

Answer list_problems(Editor& editor, const Arguments& /*arguments*/) {
    Words lines;
    std::ranges::transform(diagnose(editor.document().loaded()), std::back_inserter(lines),
                           &Diagnostic::format);
    return {lines.empty() ? "There are no problems." : join(lines, "\n")};
}

Answer play(Editor& editor, const Arguments& arguments) {
    Document trial = editor.document();
    if (!arguments.name().empty()) {
        trial.change("", with_start(trial.tree(), place_in(editor, arguments)), NewErrors::refuse);
    }
    return {.request = Answer::Request::play, .world = playable(trial)};
}

Answer help(Editor& /*editor*/, const Arguments& arguments) {
    Words lines;
    for (const Command& command : Editor::commands()) {
        if (command.name().starts_with(lower_case(arguments.words))) {
            lines.push_back(fmt::format("{}\n    {}", command.usage, command.does));
        }
    }
    return lines.empty() ? throw EditError("There is no such command; `help` lists them.")
                         : Answer{join(lines, "\n")};
}

} // namespace

const std::vector<Command>& Editor::commands() {
    static const std::vector<Command> all = [] {
        std::vector<Command> list = placing_commands();
        std::ranges::copy(building_commands(), std::back_inserter(list));
        std::ranges::copy(describing_commands(), std::back_inserter(list));
        const std::vector<Command> own{
            {&Editor::undo_or_redo, "undo", "Takes back the last change."},
            {&Editor::undo_or_redo, "redo", "Makes it again."},
            {show, "show", "Prints the open map or room."},
            {list_problems, "check", "Lists the problems."},
            {&Editor::solve, "solve", "Asks the solver whether the world can be won."},
            {play, "play [X Y], or play ROOM", "Plays from the start, or from there."},
            {&Editor::save, "save [anyway], or save as FILE", "Writes the file.", true},
            {&Editor::reload, "reload", "Reads the file again. Undo brings your work back."},
            {&Editor::recover, "recover [anyway|discard]",
             "Takes up the latest recovery copy, or deletes it."},
            {help, "help [COMMAND]", "Lists the commands."},
            {&Editor::quit, "quit [anyway]", "Leaves. It asks first if there is unsaved work."},
        };
        list.insert(list.end(), own.begin(), own.end());
        return list;
    }();
    return all;
}

Editor::Editor(const std::string& path)
    : file_(path), document_(path, file_.is_new() ? blank_world(path) : *file_.known()),
      saved_(document_.bytes()) {
    if (!looks_like_a_world(document_.tree())) {
        throw EditError(fmt::format("{} is not a world: expected keys such as `format` and `rooms`.", path));
    }
    open_start();
}

void Editor::open_start() {
    const World* draft = document_.loaded().draft.get();
    const Location start = draft != nullptr ? draft->hero.start : Location();
    prefers_room_ = start.is_room();
    map_ = start.is_cell() ? draft->maps[start.map()].id : "";
    room_ = start.is_room() ? draft->rooms[start.room()].id : "";
}

MapId Editor::map() const {
    const World* draft = document_.loaded().draft.get();
    const MapId found = draft != nullptr ? map_with_id(*draft, map_) : MapId();
    return found || draft == nullptr || draft->maps.size() == 0 ? found : MapId(std::size_t{0});
}

RoomId Editor::room() const {
    const World* draft = document_.loaded().draft.get();
    const RoomId found = draft != nullptr ? room_with_id(*draft, room_) : RoomId();
    return found || draft == nullptr || draft->rooms.size() == 0 ? found : RoomId(std::size_t{0});
}

const Map& Editor::open_map() const {
    const World& draft = world();
    return map() ? draft.maps[map()] : throw EditError("This world has no map; `new map NAME` adds one.");
}

const Room& Editor::open_room() const {
    const World& draft = world();
    return room() ? draft.rooms[room()]
                  : throw EditError("This world has no room; `new room NAME` adds one.");
}

void Editor::open(Sort sort, std::string id) {
    prefers_room_ = sort == Sort::room;
    (prefers_room_ ? room_ : map_) = std::move(id);
}

void Editor::set_clipboard(std::vector<CopiedCell> cells, Point size) {
    clipboard_ = std::move(cells);
    clipboard_size_ = size;
}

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

Answer Editor::run(std::string_view line) {
    if (line.size() > frupal::limits::yaml_bytes) {
        return {"That line is over the limit of 16 MiB, so nothing was done.", true};
    }
    line_ = trim(compose(printable(line)));
    const std::uint64_t revision = document_.revision();
    Answer answer;
    try {
        answer = dispatch();
    } catch (const EditError& error) {
        answer = {error.what(), true};
    }
    if (document_.revision() != revision) {
        solution_.reset();
        answer.text += update_recovery_copy();
    }
    return answer;
}

Answer Editor::dispatch() {
    if (line_.empty() || line_.starts_with('#')) {
        return {};
    }
    const std::string lower = lower_case(line_) + " ";
    if (std::exchange(has_asked_to_quit_, false)) {
        if (lower == "yes " || lower == "y " || lower == "quit ") {
            return quit(Arguments("anyway"));
        }
        if (lower == "no " || lower == "n ") {
            return {"Still editing."};
        }
    }
    Words names;
    for (const Command& command : commands()) {
        names.emplace_back(command.name());
        if (lower.starts_with(names.back() + " ")) {
            const std::string_view rest = trim(std::string_view(line_).substr(names.back().size()));
            Arguments arguments(command.takes_text ? "" : rest);
            arguments.words = command.takes_text ? std::string(rest) : arguments.words;
            arguments.usage = command.usage;
            arguments.command = command.name();
            return command.run(*this, arguments);
        }
    }
    const std::string first = lower.substr(0, lower.find(' '));
    const std::string guess =
        first == "new" ? "; try new map, new island or new room." : did_you_mean(first, names);
    throw EditError(fmt::format("{} is not a command{}", in_quotes(first),
                                guess.empty() ? "; `help` lists them." : guess));
}

Answer Editor::change(std::string done, const Node& meant, NewErrors errors) {
    const bool was_valid = document_.loaded().world != nullptr;
    if (!document_.change(clip(line_, 40), meant, errors)) {
        return {"That changes nothing."};
    }
    if (was_valid && !document_.loaded().world) {
        const auto error =
            std::ranges::find(document_.loaded().diagnostics, Severity::error, &Diagnostic::severity);
        done += fmt::format(" There is now an error on line {}: {}.", error->line, error->message);
    }
    return {std::move(done)};
}

Answer Editor::change_and_open(std::string done, const Node& meant, Sort sort, std::string id) {
    Answer answer = change(std::move(done), meant);
    open(sort, std::move(id));
    return answer;
}

Answer Editor::undo_or_redo(const Arguments& arguments) {
    const bool undoes = arguments.command == "undo";
    if (undoes) {
        put_back_recovered(std::max<std::size_t>(document_.steps(), 1) - 1);
    }
    const std::optional<std::string> label = undoes ? document_.undo() : document_.redo();
    solution_.reset();
    return label ? Answer{(undoes ? "Took back: " : "Did again: ") + *label}
                 : throw EditError(fmt::format("There is nothing to {}.", arguments.command));
}

Answer Editor::solve(const Arguments& /*arguments*/) {
    const std::shared_ptr<const World> whole = playable(document_);
    solution_ = solve_world(*whole, 0, limits);
    const State opening = opening_state(*whole, 0);
    switch (solution_->verdict) {
    case Solution::Verdict::won:
        return {fmt::format("It can be won, in {}.{}", counted(solution_->plan.size(), "move"),
                            describe_luck(whole, 0, *solution_, deadline_in(1)))};
    case Solution::Verdict::unwinnable: return {describe_unwinnable(View(*whole, opening), *solution_)};
    case Solution::Verdict::gave_up: break;
    }
    return {describe_giving_up(View(*whole, opening), *solution_, "`frupal solve` searches for longer")};
}

Answer Editor::quit(const Arguments& arguments) {
    if (has_unsaved_work() && lower_case(arguments.words) != "anyway") {
        has_asked_to_quit_ = true;
        return {"There is unsaved work. Drop it? Type yes, no, or save."};
    }
    put_back_recovered(0);
    drop_recovery_copy();
    return {.request = Answer::Request::quit};
}

Answer Editor::save(const Arguments& arguments) {
    DiskFile target = file_;
    if (lower_case(arguments.words).starts_with("as ")) {
        target = DiskFile(full_path(trim(arguments.words.substr(3))));
        if (target.known()) {
            throw EditError(fmt::format("{} exists already. Choose another name.", target.path()));
        }
    } else if (arguments.choice({"anyway"}).empty() && file_.has_changed()) {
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
    return {fmt::format("Read {} again.", file_.path())};
}

std::string Editor::update_recovery_copy() {
    if (!has_unsaved_work()) {
        drop_recovery_copy();
        return {};
    }
    try {
        own_copy_ = write_recovery_copy(file_.path(), unsaved_work(), Sync::no, own_copy_);
        cannot_keep_copy_ = false;
        return {};
    } catch (const EditError& error) {
        return std::exchange(cannot_keep_copy_, true) ? "" : std::string(" ") + error.what();
    }
}

void Editor::drop_recovery_copy() {
    if (const std::optional<RecoveryCopy> copy = std::exchange(own_copy_, std::nullopt)) {
        copy->remove();
    }
}

void Editor::put_back_recovered(std::size_t steps_kept) {
    for (; !recovered_.empty() && recovered_.back().steps > steps_kept; recovered_.pop_back()) {
        write_recovery_copy(file_.path(), recovered_.back().work, Sync::yes);
    }
}

std::string Editor::abandon() {
    if (!has_unsaved_work()) {
        return {};
    }
    try {
        const RecoveryCopy copy = write_recovery_copy(file_.path(), unsaved_work(), Sync::yes, own_copy_);
        own_copy_.reset();
        cannot_keep_copy_ = false;
        return fmt::format("The unsaved work is in {}.", copy.path);
    } catch (const EditError& error) {
        cannot_keep_copy_ = true;
        return error.what();
    }
}

std::optional<RecoveryCopy> Editor::recovery_copy() const {
    return latest_recovery_copy(file_.path(), saved_, own_copy_);
}

bool Editor::has_changed_since(const RecoveryCopy& copy) const {
    const std::string base = copy.work().base;
    return !file_.is_new() &&
           (base.empty() ? time_written(copy.path) <= time_written(file_.path()) : base != file_.checksum());
}

Answer Editor::recover(const Arguments& arguments) {
    const std::string how = arguments.choice({"anyway", "discard"});
    const std::optional<RecoveryCopy> copy = recovery_copy();
    if (!copy) {
        throw EditError("There is no recovery copy.");
    }
    if (how == "discard") {
        copy->remove();
        return {fmt::format("Deleted {}.", copy->path)};
    }
    const bool file_is_newer = has_changed_since(*copy);
    if (how.empty() && (file_is_newer || has_unsaved_work())) {
        throw EditError(fmt::format(
            "{} lacks {}. `recover anyway` takes it up and keeps the newer text in a copy of its own, and "
            "`recover discard` deletes it.",
            copy->path,
            file_is_newer ? "the changes that have since been saved in " + file_.path()
                          : "the changes that you have just made"));
    }
    std::string done = fmt::format("Took up {}.", copy->path);
    if (file_is_newer || has_unsaved_work()) {
        const RecoveryCopy newer = write_recovery_copy(file_.path(), unsaved_work(), Sync::yes, own_copy_);
        done += fmt::format(" The text that it replaces is kept in {}.", newer.path);
    }
    document_.replace(line_, copy->work().bytes);
    recovered_.push_back({copy->work(), document_.steps()});
    own_copy_ = copy;
    open_start();
    return {done};
}

} // namespace frupal::edit
