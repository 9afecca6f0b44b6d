#include "edit/editor.hpp"

#include "edit/commands.hpp"
#include "edit/edit_error.hpp"
#include "load/problems.hpp"
#include "platform/counted.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace frupal::edit {
namespace {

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
        for (const auto more : {building_commands, describing_commands, inspecting_commands, file_commands}) {
            std::ranges::copy(more(), std::back_inserter(list));
        }
        list.push_back({help, "help [COMMAND]", "Lists the commands."});
        list.push_back({&Editor::quit, "quit [anyway]", "Leaves. It asks first if there is unsaved work."});
        return list;
    }();
    return all;
}

Editor::Editor(const std::string& path) : buffer_(path) {
    open_start();
}

void Editor::open_start() {
    const World* draft = document().loaded().draft.get();
    const Location start = draft != nullptr ? draft->hero.start : Location();
    prefers_room_ = start.is_room();
    map_id_ = start.is_cell() ? draft->maps[start.map()].id : "";
    room_id_ = start.is_room() ? draft->rooms[start.room()].id : "";
    find_open_places();
}

void Editor::find_open_places() {
    const World* draft = document().loaded().draft.get();
    map_ = draft != nullptr ? map_with_id(*draft, map_id_) : MapId();
    room_ = draft != nullptr ? room_with_id(*draft, room_id_) : RoomId();
    map_ = map_ || draft == nullptr || draft->maps.size() == 0 ? map_ : MapId(std::size_t{0});
    room_ = room_ || draft == nullptr || draft->rooms.size() == 0 ? room_ : RoomId(std::size_t{0});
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
    (prefers_room_ ? room_id_ : map_id_) = std::move(id);
    find_open_places();
}

void Editor::open(Location place) {
    prefers_room_ = place.is_room();
    if (prefers_room_) {
        room_ = place.room();
        room_id_ = world().rooms[room_].id;
    } else {
        map_ = place.map();
        map_id_ = world().maps[map_].id;
    }
}

void Editor::set_clipboard(std::vector<CopiedCell> cells, Point size) {
    clipboard_ = std::move(cells);
    clipboard_size_ = size;
}

std::string Editor::greeting() const {
    const DiskFile& file = buffer_.file();
    std::string text = file.is_new() ? file.path() + " is a new file." : "Editing " + file.path() + ".";
    const auto errors =
        std::ranges::count(document().loaded().diagnostics, Severity::error, &Diagnostic::severity);
    if (errors > 0) {
        text += fmt::format(" It has {}; `check` lists the problems.",
                            counted(static_cast<std::uint64_t>(errors), "error"));
    }
    if (const std::optional<RecoveryCopy> copy = buffer_.recovery_copy()) {
        text += fmt::format(" There is unsaved work in {}{}; `recover` takes it up.", copy->path,
                            buffer_.has_changed_since(*copy) ? ", from another version of the file" : "");
    }
    return text;
}

Answer Editor::run(std::string_view line) {
    if (line.size() > frupal::limits::yaml_bytes) {
        return {"That line is over the limit of 16 MiB, so nothing was done.", true};
    }
    line_ = trim(compose(printable(line)));
    const std::uint64_t revision = document().revision();
    const std::shared_ptr<const World> draft = document().loaded().draft;
    Answer answer;
    try {
        answer = dispatch();
    } catch (const EditError& error) {
        answer = {error.what(), true};
    }
    if (document().loaded().draft != draft) {
        solution_.reset();
        find_open_places();
    }
    if (document().revision() != revision) {
        answer.text += buffer_.note_change();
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
    const bool was_valid = document().loaded().world != nullptr;
    if (!buffer_.document().change(clip(line_, 40), meant, errors)) {
        return {"That changes nothing."};
    }
    if (was_valid && !document().loaded().world) {
        const auto error =
            std::ranges::find(document().loaded().diagnostics, Severity::error, &Diagnostic::severity);
        done += fmt::format(" There is now an error on line {}: {}.", error->line, error->message);
    }
    return {std::move(done)};
}

Answer Editor::change_and_open(std::string done, const Node& meant, Sort sort, std::string id) {
    Answer answer = change(std::move(done), meant);
    open(sort, std::move(id));
    return answer;
}

Answer Editor::quit(const Arguments& arguments) {
    if (buffer_.has_unsaved_work() && lower_case(arguments.words) != "anyway") {
        has_asked_to_quit_ = true;
        return {"There is unsaved work. Drop it? Type yes, no, or save."};
    }
    buffer_.close();
    return {.request = Answer::Request::quit};
}

} // namespace frupal::edit
