#pragma once

#include "edit/arguments.hpp"
#include "edit/disk_file.hpp"
#include "edit/map_sheet.hpp"
#include "edit/recovery.hpp"
#include "solve/solve.hpp"

// Editing a world's file by typed commands, keeping its comments and layout.
//
// Editor runs a command, which changes a copy of the file's YAML tree (tree.hpp, and MapSheet for a map's
// cells). rewrite() turns the difference into the smallest changes to the text. Document applies those, loads
// the world again and keeps the steps of undo. DiskFile and recovery.hpp write the file and its recovery
// copies.
namespace frupal::edit {

struct Answer {
    enum class Request : std::uint8_t { none, quit, play };

    std::string text;
    bool failed = false;
    Request request = Request::none;
    /// For `play`.
    std::shared_ptr<const World> world;
};

struct CommandHelp {
    std::string_view usage;
    std::string_view does;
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
    /// For when the terminal has closed: keeps the recovery copy, and says where. Empty if there is
    /// none.
    std::string abandon();
    /// The last attempt to write a recovery copy failed.
    bool cannot_keep_copy() const { return cannot_keep_copy_; }
    /// What `recover` would take up.
    std::optional<RecoveryCopy> recovery_copy() const;
    /// Whether the file has changes that the copy lacks.
    bool has_changed_since(const RecoveryCopy& copy) const;

    static std::vector<CommandHelp> commands();

    const Document& document() const { return document_; }
    const DiskFile& file() const { return file_; }
    bool has_unsaved_work() const { return document_.bytes() != saved_; }

    /// The map and the room that commands are about; none if the world has none.
    MapId map() const;
    RoomId room() const;
    /// Which of the two was opened last.
    bool is_in_room() const { return room() && (prefers_room_ || !map()); }

    /// The solver's answer, until the next change.
    const std::optional<Solution>& solution() const { return solution_; }
    /// What `copy` took, in reading order.
    const std::vector<CopiedCell>& clipboard() const { return clipboard_; }
    /// The size of what `copy` took; zero if nothing.
    Point clipboard_size() const { return clipboard_size_; }

    /// For `solve`.
    SearchLimits limits{.time = std::chrono::seconds(10)};

private:
    struct Command;
    using Edit = std::function<void(Node&)>;

    /// Work that `recover` took up, and the number of steps of undo that there were then.
    struct Recovered {
        UnsavedWork work;
        std::size_t steps = 0;
    };

    // editor.cpp
    Answer dispatch();
    static std::span<const Command> table();
    const World& world() const { return document_.draft(); }
    Answer change(std::string done, NewErrors errors, const Edit& edit);
    Answer undo(const Arguments& arguments);
    Answer redo(const Arguments& arguments);
    Answer help(const Arguments& arguments);
    Answer open(const Arguments& arguments);
    void open_start();

    // file_commands.cpp
    Answer save(const Arguments& arguments);
    Answer reload(const Arguments& arguments);
    Answer drop_work_and_quit();
    Answer quit(const Arguments& arguments);
    Answer check(const Arguments& arguments);
    Answer solve(const Arguments& arguments);
    Answer play(const Arguments& arguments);
    Answer show(const Arguments& arguments);

    // recovery_commands.cpp
    UnsavedWork unsaved_work() const;
    /// Returns what to tell the author if it has just become impossible.
    std::string update_recovery_copy();
    void drop_recovery_copy();
    /// Recovered work that leaves the editor without being saved goes back to a copy of its own.
    void put_back_recovered(std::size_t steps_kept);
    Answer recover(const Arguments& arguments);

    // map_commands.cpp
    const Map& open_map() const;
    /// The cells, which all have to be on the open map.
    std::vector<Point> cells_in(const Arguments& arguments, std::size_t least, std::size_t most) const;
    Answer change_map(std::string done, NewErrors errors, const std::function<void(MapSheet&)>& edit);
    Answer paint_cells(const Arguments& arguments, const std::vector<Point>& cells);
    Answer paint(const Arguments& arguments);
    Answer paint_shape(const Arguments& arguments);
    Answer fill(const Arguments& arguments);
    Answer copy(const Arguments& arguments);
    Answer paste(const Arguments& arguments);
    Answer resize(const Arguments& arguments);
    Answer new_map(const Arguments& arguments);
    Answer new_island(const Arguments& arguments);

    // thing_commands.cpp
    /// Calls `edit` on the mentions in each of the cells or, with none, in the open room.
    Answer change_things(const Arguments& arguments, const std::string& done, NewErrors errors,
                         const std::function<void(Nodes&)>& edit);
    Answer place(const Arguments& arguments);
    Answer remove(const Arguments& arguments);
    Answer move(const Arguments& arguments);
    Answer set(const Arguments& arguments);
    Answer define(const Arguments& arguments);
    Answer terrain(const Arguments& arguments);
    Answer stats(const Arguments& arguments);

    // place_commands.cpp
    const Room& open_room() const;
    /// "3 4" on the open map, "MAP 3 4", a room, or nothing for the open room; as a world file writes it.
    std::string place_in(const Arguments& arguments) const;
    void set_start(Node& root, const Arguments& arguments) const;
    Answer start(const Arguments& arguments);
    Answer exit(const Arguments& arguments);
    Answer new_room(const Arguments& arguments);
    Answer dig(const Arguments& arguments);
    Answer set_text(const Arguments& arguments);
    Answer dark(const Arguments& arguments);
    Answer erase(const Arguments& arguments);

    DiskFile file_;
    Document document_;
    /// The bytes that need no saving.
    std::string saved_;
    /// By id, since a change may renumber them.
    std::string map_;
    std::string room_;
    bool prefers_room_ = false;
    std::vector<CopiedCell> clipboard_;
    Point clipboard_size_;
    std::optional<Solution> solution_;
    std::optional<RecoveryCopy> own_copy_;
    bool cannot_keep_copy_ = false;
    std::vector<Recovered> recovered_;
    bool has_asked_to_quit_ = false;
    /// The command being run: its name, and the whole line.
    std::string_view verb_;
    std::string line_;
};

} // namespace frupal::edit
