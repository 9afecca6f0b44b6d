#include "edit/editor.hpp"

#include "edit/edit_error.hpp"
#include "edit/emit.hpp"
#include "edit/lookup.hpp"
#include "load/keys.hpp"
#include "load/problems.hpp"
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

std::string first_bytes(const DiskFile& file) {
    return file.is_new() ? blank_world(file.path()) : *file.known();
}

/// A library, or a world with mistakes, may lack a `format`.
bool looks_like_a_world(const Node& root) {
    const auto known = std::ranges::count_if(
        root.entries, [](const Entry& entry) { return key_named(world_keys, entry.key.text) != nullptr; });
    return root.find("frupal_save") == nullptr &&
           (root.find("format") != nullptr || 2 * known >= std::ssize(root.entries));
}

} // namespace

struct Editor::Command {
    std::string_view name;
    Answer (Editor::*run)(const Arguments&);
    CommandHelp help;
    /// The rest of the line is taken as typed.
    bool takes_text = false;
};

std::span<const Editor::Command> Editor::table() {
    static constexpr auto commands = std::to_array<Command>({
        {"paint", &Editor::paint, {"paint TERRAIN X Y [X Y ...]", "Paints cells. Their things stay."}},
        {"line", &Editor::paint_shape, {"line TERRAIN X Y X Y", "Paints a line."}},
        {"rectangle", &Editor::paint_shape, {"rectangle TERRAIN X Y X Y", "Paints between two corners."}},
        {"outline", &Editor::paint_shape, {"outline TERRAIN X Y X Y", "Paints only a rectangle's edge."}},
        {"fill", &Editor::fill, {"fill TERRAIN X Y", "Paints a whole patch of one terrain."}},
        {"copy", &Editor::copy, {"copy X Y X Y", "Copies terrain and things between two corners."}},
        {"paste", &Editor::paste, {"paste X Y", "Pastes, with the north-west corner here."}},
        {"resize",
         &Editor::resize,
         {"resize [TERRAIN] WIDTH HEIGHT", "Grows or cuts the map to the east and south."}},
        {"place",
         &Editor::place,
         {"place THING [X Y ...] [KEY: VALUE, ...]", "Adds a thing to cells, or to the open room."}},
        {"remove",
         &Editor::remove,
         {"remove [THING] [X Y ...]", "Takes away one thing, or all that is there."}},
        {"move",
         &Editor::move,
         {"move [THING] X Y X Y, or move THING to ROOM", "Moves one thing, or all that is there."}},
        {"set", &Editor::set, {"set [THING] [X Y] KEY: VALUE, ...", "Changes one copy: set 3 4 price: 10"}},
        {"start", &Editor::start, {"start X Y, or start [ROOM]", "Sets where the hero starts."}},
        {"exit",
         &Editor::exit,
         {"exit X Y to PLACE, or exit DIRECTION to PLACE", "Adds an exit. \"to nowhere\" removes it."},
         true},
        {"define",
         &Editor::define,
         {"define NAME KEY: VALUE, ...",
          "Adds or changes a kind of thing: define Locked Door is: obstacle, effort: 400"}},
        {"terrain",
         &Editor::terrain,
         {"terrain NAME KEY: VALUE, ...",
          "Adds or changes a terrain: terrain lava glyph: \"^\", color: red, cost: 9"}},
        {"new map", &Editor::new_map, {"new map NAME [WIDTH HEIGHT]", "Adds a blank map, and opens it."}},
        {"new island",
         &Editor::new_island,
         {"new island [easy|normal|hard] [SEED [SIZE]]", "Adds a random island, and starts the hero on it."},
         true},
        {"new room", &Editor::new_room, {"new room NAME", "Adds a room with no exits, and opens it."}, true},
        {"dig",
         &Editor::dig,
         {"dig DIRECTION NAME", "Joins the open room to a new or old one, both ways, and opens that."},
         true},
        {"open", &Editor::open, {"open NAME", "Turns to a map or a room."}, true},
        {"name", &Editor::set_text, {"name TEXT", "Names the open room or map."}, true},
        {"describe", &Editor::set_text, {"describe TEXT", "Describes the open room."}, true},
        {"brief", &Editor::set_text, {"brief TEXT", "Describes it for later visits."}, true},
        {"dark", &Editor::dark, {"dark [no]", "Makes the open room dark, or not."}},
        {"title", &Editor::set_text, {"title TEXT", "Sets the world's title."}, true},
        {"author", &Editor::set_text, {"author TEXT", "Sets its author."}, true},
        {"intro", &Editor::set_text, {"intro TEXT", "Sets what is said at the start."}, true},
        {"stats", &Editor::stats, {"stats NAME: NUMBER, ...", "Sets what the hero starts with."}},
        {"delete",
         &Editor::erase,
         {"delete NAME", "Deletes a map, a room, a kind of thing or a terrain."},
         true},
        {"undo", &Editor::undo, {"undo", "Takes back the last change."}},
        {"redo", &Editor::redo, {"redo", "Makes it again."}},
        {"show", &Editor::show, {"show", "Prints the open map or room."}},
        {"check", &Editor::check, {"check", "Lists the problems."}},
        {"solve", &Editor::solve, {"solve", "Asks the solver whether the world can be won."}},
        {"play", &Editor::play, {"play [X Y], or play ROOM", "Plays from the start, or from there."}},
        {"save", &Editor::save, {"save [anyway], or save as FILE", "Writes the file."}, true},
        {"reload", &Editor::reload, {"reload", "Reads the file again. Undo brings your work back."}},
        {"recover",
         &Editor::recover,
         {"recover [anyway|discard]", "Takes up the latest recovery copy, or deletes it."}},
        {"help", &Editor::help, {"help [COMMAND]", "Lists the commands."}},
        {"quit", &Editor::quit, {"quit [anyway]", "Leaves. It asks first if there is unsaved work."}},
    });
    return commands;
}

std::vector<CommandHelp> Editor::commands() {
    std::vector<CommandHelp> all;
    std::ranges::transform(table(), std::back_inserter(all), &Command::help);
    return all;
}

Editor::Editor(const std::string& path)
    : file_(path), document_(path, first_bytes(file_)), saved_(document_.bytes()) {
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
    if (const std::string trouble = document_.revision() != revision ? update_recovery_copy() : "";
        !trouble.empty()) {
        answer.text += " " + trouble;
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
            return drop_work_and_quit();
        }
        if (lower == "no " || lower == "n ") {
            return {"Still editing."};
        }
    }
    Words names;
    for (const Command& command : table()) {
        names.emplace_back(command.name);
        if (lower.starts_with(names.back() + " ")) {
            const std::string_view rest = trim(std::string_view(line_).substr(command.name.size()));
            Arguments arguments(command.takes_text ? "" : rest);
            arguments.words = command.takes_text ? std::string(rest) : arguments.words;
            arguments.usage = command.help.usage;
            verb_ = command.name;
            return (this->*command.run)(arguments);
        }
    }
    const std::string first = lower.substr(0, lower.find(' '));
    const std::string guess =
        first == "new" ? "; try new map, new island or new room." : did_you_mean(first, names);
    throw EditError(fmt::format("{} is not a command{}", in_quotes(first),
                                guess.empty() ? "; `help` lists them." : guess));
}

Answer Editor::change(std::string done, NewErrors errors, const Edit& edit) {
    const bool was_valid = document_.loaded().world != nullptr;
    if (!document_.change(clip(line_, 40), errors, edit)) {
        return {"That changes nothing."};
    }
    solution_.reset();
    if (was_valid && !document_.loaded().world) {
        const auto error =
            std::ranges::find(document_.loaded().diagnostics, Severity::error, &Diagnostic::severity);
        done += fmt::format(" There is now an error on line {}: {}.", error->line, error->message);
    }
    return {std::move(done)};
}

Answer Editor::undo(const Arguments& /*arguments*/) {
    put_back_recovered(std::max<std::size_t>(document_.steps(), 1) - 1);
    const std::optional<std::string> label = document_.undo();
    solution_.reset();
    return label ? Answer{"Took back: " + *label} : throw EditError("There is nothing to undo.");
}

Answer Editor::redo(const Arguments& /*arguments*/) {
    const std::optional<std::string> label = document_.redo();
    solution_.reset();
    return label ? Answer{"Did again: " + *label} : throw EditError("There is nothing to redo.");
}

Answer Editor::help(const Arguments& arguments) {
    Words lines;
    for (const Command& command : table()) {
        if (command.name.starts_with(lower_case(arguments.words))) {
            lines.push_back(fmt::format("{}\n    {}", command.help.usage, command.help.does));
        }
    }
    return lines.empty() ? throw EditError("There is no such command; `help` lists them.")
                         : Answer{join(lines, "\n")};
}

Answer Editor::open(const Arguments& arguments) {
    arguments.require_words();
    const MapId found = map_called(world(), arguments.words);
    if (found) {
        map_ = world().maps[found].id;
    } else {
        room_ = world().rooms[room_named(world(), arguments.words)].id;
    }
    prefers_room_ = !found;
    return {fmt::format("Opened {}.", found ? map_ : room_)};
}

} // namespace frupal::edit
