#pragma once

#include "edit/arguments.hpp"
#include "edit/buffer.hpp"
#include "edit/lookup.hpp"
#include "solve/solve.hpp"

// Editing a world's file by typed commands, keeping its comments and layout.
//
// Editor runs a command (commands.hpp), which changes a copy of the file's YAML tree (tree.hpp, and MapSheet
// for a map's cells). rewrite() turns the difference into the smallest changes to the text. Document applies
// those, parses the text around them again (reparse.hpp), loads the world and keeps the steps of undo. Buffer
// writes the file and its recovery copies.
namespace frupal::edit {

struct Answer {
    enum class Request : std::uint8_t { none, quit, play };

    std::string text;
    bool failed = false;
    Request request = Request::none;
    /// For `play`.
    std::shared_ptr<const World> world;
};

class Editor;

struct Command {
    std::function<Answer(Editor&, const Arguments&)> run;
    std::string_view usage;
    std::string_view does;
    /// The rest of the line is taken as typed.
    bool takes_text = false;

    /// The words in lower case that start its usage.
    std::string_view name() const {
        return trim(usage.substr(0, usage.find_first_not_of("abcdefghijklmnopqrstuvwxyz ")));
    }
};

/// A file being edited: typed commands in, answers out.
class Editor {
public:
    struct CopiedCell {
        std::string terrain;
        Nodes things;
    };

    /// A file that is missing or empty starts as a blank map. Throws an EditError if it cannot be parsed, or
    /// is no world.
    explicit Editor(const std::string& path);

    /// What to say on opening.
    std::string greeting() const;
    /// Accepts any input. A command that fails has changed nothing. Unsaved work is in a recovery copy
    /// by the time that it answers.
    Answer run(std::string_view line);
    /// The line being run.
    const std::string& line() const { return line_; }

    static const std::vector<Command>& commands();

    const Buffer& buffer() const { return buffer_; }
    Buffer& buffer() { return buffer_; }
    const Document& document() const { return buffer_.document(); }

    /// The map and the room that commands are about; none if the world has none.
    MapId map() const { return map_; }
    RoomId room() const { return room_; }
    /// Which of the two was opened last.
    bool is_in_room() const { return room() && (prefers_room_ || !map()); }
    /// The same map and room. These throw an EditError if there is none.
    const Map& open_map() const;
    const Room& open_room() const;
    const World& world() const { return document().draft(); }
    /// Turns to a map or a room.
    void open(Sort sort, std::string id);
    void open(Location place);
    void open_start();

    /// Makes the file say `meant`, an edited copy of its tree, and answers `done` if that changes it.
    Answer change(std::string done, const Node& meant, NewErrors errors = NewErrors::refuse);
    Answer change_and_open(std::string done, const Node& meant, Sort sort, std::string id);

    /// The solver's answer, until the next change.
    const std::optional<Solution>& solution() const { return solution_; }
    const Solution& keep_solution(Solution solution) { return solution_.emplace(std::move(solution)); }
    /// What `copy` took, in reading order.
    const std::vector<CopiedCell>& clipboard() const { return clipboard_; }
    /// The size of what `copy` took; zero if nothing.
    Point clipboard_size() const { return clipboard_size_; }
    void set_clipboard(std::vector<CopiedCell> cells, Point size);

    /// For `solve`.
    SearchLimits limits{.time = std::chrono::seconds(10)};

private:
    Answer dispatch();
    Answer quit(const Arguments& arguments);
    void find_open_places();

    Buffer buffer_;
    /// What was opened last. The ids outlast a change that renumbers the places, or deletes them.
    std::string map_id_;
    std::string room_id_;
    MapId map_;
    RoomId room_;
    bool prefers_room_ = false;
    std::vector<CopiedCell> clipboard_;
    Point clipboard_size_;
    std::optional<Solution> solution_;
    bool has_asked_to_quit_ = false;
    std::string line_;
};

} // namespace frupal::edit
