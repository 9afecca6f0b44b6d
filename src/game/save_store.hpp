#pragma once

#include "game/save_file.hpp"
#include "load/provenance.hpp"

namespace frupal {

/// Where saves go. A name of letters, digits, `_` and `-` is a slot in the user's data folder, and anything
/// else is a path. Both operations throw a SaveError that gives the cause.
class SaveStore {
public:
    /// In memory, nothing reaches the disk: that is for a world's own tests.
    explicit SaveStore(bool in_memory = false) : in_memory_(in_memory) {}

    /// Replaces only a file that is a save, and that one whole or not at all.
    void write(const std::string& name, const std::string& text);
    std::string read(const std::string& name) const;

    bool has(const std::string& name) const;
    /// The most recently written first.
    Words slots() const;

private:
    bool in_memory_;
    std::map<std::string, std::string> memory_;
};

/// Each world has an autosave of its own.
std::string autosave_slot(const World& world);

struct Autosave {
    std::string slot;
    SaveSummary summary;
    /// For a random world.
    std::optional<Provenance> made;
};

/// The games for "Continue": those whose first lines can be read, the latest first.
std::vector<Autosave> autosaves();

} // namespace frupal
