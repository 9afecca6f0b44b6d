#pragma once

#include "load/provenance.hpp"
#include "save/save_file.hpp"

namespace frupal {

/// Tells one save from another without keeping its text.
class SaveMark {
public:
    SaveMark() = default;
    explicit SaveMark(std::string_view text) : hash_(std::hash<std::string_view>()(text)) {}

    bool operator==(const SaveMark&) const = default;

private:
    std::optional<std::size_t> hash_;
};

/// Where saves go. A name of letters, digits, `_` and `-` is a slot in the user's data folder, and anything
/// else is a path. Reading and writing throw a SaveError that gives the cause.
class SaveStore {
public:
    /// In memory, nothing reaches the disk: that is for a world's own tests.
    explicit SaveStore(bool in_memory = false) : in_memory_(in_memory) {}

    /// Replaces only a file that is a save, and that one whole or not at all.
    void write(const std::string& name, const std::string& text);
    /// If the slot holds a game other than `origin`, that is kept as "earlier-SLOT".
    void write_autosave(const std::string& slot, const std::string& text, SaveMark origin);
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

struct Autosaves {
    /// The games for "Continue": those whose first lines can be read, the latest first.
    std::vector<Autosave> sound;
    /// A sentence for each of the others, with its path and what is wrong with it.
    Words damaged;
};

Autosaves find_autosaves();

} // namespace frupal
