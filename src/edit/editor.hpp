#pragma once

#include "edit/arguments.hpp"
#include "edit/disk_file.hpp"
#include "edit/lookup.hpp"
#include "edit/recovery.hpp"
#include "solve/solve.hpp"

// Editing a world's file by typed commands, keeping its comments and layout.
//
// Editor runs a command (commands.hpp), which changes a copy of the file's YAML tree (tree.hpp, and MapSheet
// for a map's cells). rewrite() turns the difference into the smallest changes to the text. Document applies
// those, loads the world again and keeps the steps of undo. DiskFile and recovery.hpp write the file and its
// recovery copies.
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
    /// For when the terminal has closed: keeps the recovery copy, and says where. Empty if there is
    /// none.
    std::string abandon();
    /// The last attempt to write a recovery copy failed.
    bool cannot_keep_copy() const { return cannot_keep_copy_; }
    /// What `recover` would take up.
    std::optional<RecoveryCopy> recovery_copy() const;
    /// Whether the file has changes that the copy lacks.
    bool has_changed_since(const RecoveryCopy& copy) const;

    static const std::vector<Command>& commands();

    const Document& document() const { return document_; }
    const DiskFile& file() const { return file_; }
    bool has_unsaved_work() const { return document_.bytes() != saved_; }

    /// The map and the room that commands are about; none if the world has none.
    MapId map() const;
    RoomId room() const;
    /// Which of the two was opened last.
    bool is_in_room() const { return room() && (prefers_room_ || !map()); }
    /// The same map and room. These throw an EditError if there is none.
    const Map& open_map() const;
    const Room& open_room() const;
    const World& world() const { return document_.draft(); }
    /// Turns to a map or a room.
    void open(Sort sort, std::string id);

    /// Makes the file say `meant`, an edited copy of its tree, and answers `done` if that changes it.
    Answer change(std::string done, const Node& meant, NewErrors errors = NewErrors::refuse);
    Answer change_and_open(std::string done, const Node& meant, Sort sort, std::string id);

    /// The solver's answer, until the next change.
    const std::optional<Solution>& solution() const { return solution_; }
    /// What `copy` took, in reading order.
    const std::vector<CopiedCell>& clipboard() const { return clipboard_; }
    /// The size of what `copy` took; zero if nothing.
    Point clipboard_size() const { return clipboard_size_; }
    void set_clipboard(std::vector<CopiedCell> cells, Point size);

    /// For `solve`.
    SearchLimits limits{.time = std::chrono::seconds(10)};

private:
    /// Work that `recover` took up, and the number of steps of undo that there were then.
    struct Recovered {
        UnsavedWork work;
        std::size_t steps = 0;
    };

    Answer dispatch();
    void open_start();
    Answer undo_or_redo(const Arguments& arguments);
    Answer solve(const Arguments& arguments);
    Answer save(const Arguments& arguments);
    Answer reload(const Arguments& arguments);
    Answer recover(const Arguments& arguments);
    Answer quit(const Arguments& arguments);

    UnsavedWork unsaved_work() const { return {document_.bytes(), file_.checksum()}; }
    /// Returns what to add to the answer if it has just become impossible.
    std::string update_recovery_copy();
    void drop_recovery_copy();
    /// Recovered work that leaves the editor without being saved goes back to a copy of its own.
    void put_back_recovered(std::size_t steps_kept);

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
    /// The line being run.
    std::string line_;
};

} // namespace frupal::edit
