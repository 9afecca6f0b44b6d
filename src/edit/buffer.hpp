#pragma once

#include "edit/disk_file.hpp"
#include "edit/document.hpp"
#include "edit/recovery.hpp"

namespace frupal::edit {

/// A document with its file on disk, and the recovery copies that keep its unsaved work from being lost.
/// What cannot be done throws an EditError.
class Buffer {
public:
    /// A file that is missing or empty starts as a blank map. One that is no world is refused.
    explicit Buffer(const std::string& path);

    const Document& document() const { return document_; }
    Document& document() { return document_; }
    const DiskFile& file() const { return file_; }

    /// Call it when the document has changed. It writes the recovery copy, and returns what to add to the
    /// answer if that has just become impossible.
    std::string note_change();
    bool has_unsaved_work() const { return has_unsaved_work_; }
    /// The last attempt to write a recovery copy failed.
    bool cannot_keep_copy() const { return cannot_keep_copy_; }

    /// Gives the label of the step; none if there is no step.
    std::optional<std::string> undo();
    /// It is the document's file from then on.
    void save(DiskFile target);
    void reload(const std::string& label);

    /// The latest copy that is not this buffer's own.
    std::optional<RecoveryCopy> recovery_copy() const;
    /// Whether the file has changes that the copy lacks.
    bool has_changed_since(const RecoveryCopy& copy) const;
    /// Takes up a copy. If the text that it replaces is newer, returns the path where that is kept.
    std::optional<std::string> recover(const std::string& label, const RecoveryCopy& copy);

    /// Drops the unsaved work.
    void close();
    /// For when the terminal has closed: keeps the recovery copy, and says where. Empty if there is none.
    std::string abandon();

private:
    /// Work that recover() took up, and the number of steps of undo that there were then.
    struct Recovered {
        UnsavedWork work;
        std::size_t steps = 0;
    };

    UnsavedWork unsaved_work() const { return {document_.bytes(), file_.checksum()}; }
    void drop_recovery_copy();
    /// Recovered work that leaves the editor without being saved goes back to a copy of its own.
    void put_back_recovered(std::size_t steps_kept);

    DiskFile file_;
    Document document_;
    /// The bytes that need no saving.
    std::string saved_;
    bool has_unsaved_work_ = false;
    std::optional<RecoveryCopy> own_copy_;
    bool cannot_keep_copy_ = false;
    std::vector<Recovered> recovered_;
};

} // namespace frupal::edit
