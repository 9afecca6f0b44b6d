#pragma once

#include "edit/reparse.hpp"
#include "edit/tree.hpp"
#include "load/load.hpp"

namespace frupal::edit {

/// What to do with a change that gives the world an error that it did not have.
enum class NewErrors : std::uint8_t { refuse, allow };

/// A world file that is being edited. After a change, the text around it is parsed again, and the world is
/// loaded from the tree.
class Document {
public:
    /// Throws an EditError if the bytes are not one YAML map. `name` is where `use` paths start from.
    Document(std::string name, std::string bytes);

    const std::string& name() const { return name_; }
    const std::string& bytes() const { return version_.bytes; }
    const Node& tree() const { return version_.parsed.root; }
    const LoadResult& loaded() const { return version_.loaded; }
    /// As much of the world as could be read, errors or not. Throws an EditError if that is nothing.
    const World& draft() const;

    /// Rewrites what differs in `meant`, an edited copy of the tree, as one step of undo. Returns whether
    /// anything did. Throws an EditError, and changes nothing, if the text does not read back as meant.
    bool change(const std::string& label, const Node& meant, NewErrors errors);
    /// Replaces the whole file, as one step of undo.
    void replace(const std::string& label, std::string bytes);

    /// Rewrites its `use` paths to lead to the same files from there. So do undo and redo from then on.
    void rename(std::string name);

    /// How many steps can be undone.
    std::size_t steps() const { return undo_.size(); }
    /// Goes up with every step that is taken, undone or redone.
    std::uint64_t revision() const { return revision_; }

    /// Each gives the label of the step; none if there is no step.
    std::optional<std::string> undo() { return take_step(undo_, redo_); }
    std::optional<std::string> redo() { return take_step(redo_, undo_); }

private:
    struct Version {
        std::string bytes;
        ParsedFile parsed;
        /// If its accents are not, the loader reads another text, and has no use for this tree.
        bool is_composed = false;
        LoadResult loaded;
    };

    /// What turns the present bytes into those of the neighbouring version.
    struct Step {
        std::string label;
        Splice splice;
        /// Where the `use` paths of that version start from.
        std::string name;
        /// Where its text differs, if that is known.
        Replacements hint;
    };

    /// `hint` says where the text differs from the present one.
    Version read(const std::string& name, std::string bytes, const Replacements& hint = {});
    void keep_libraries(const World& world);
    /// Returns the step that leads back.
    Step move_to(Version version, std::string label, const Replacements& hint);
    std::optional<std::string> take_step(std::vector<Step>& from, std::vector<Step>& to);

    std::string name_;
    Version version_;
    /// By name, as they were last read.
    std::map<std::string, ParsedFile> libraries_;
    std::vector<Step> undo_;
    std::vector<Step> redo_;
    std::uint64_t revision_ = 0;
};

} // namespace frupal::edit
