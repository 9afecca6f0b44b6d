#pragma once

#include "load/problems.hpp"

namespace frupal {

/// What an id stands for.
using Meaning = std::variant<DefinitionId, RoomId, MapId, VariableId>;

/// The namespace that things, rooms, maps, stats and vars share.
///
/// A later file's id hides an earlier one's. A library's own mentions switch to the later one only if it
/// replaces theirs: a room, map, stat or var of the same sort, or a definition that inherits from the hidden
/// one. So a world may reuse a library's id by accident, and both still work.
class Names {
public:
    struct Declaration {
        Meaning meaning;
        Spot spot;
        bool replaces_hidden = false;
    };

    /// `order` lists the files from the first library to the world itself.
    void set_file_order(const std::vector<std::uint32_t>& order);
    std::size_t rank(std::uint32_t file) const { return file < ranks_.size() ? ranks_[file] : 0; }

    void declare_built_in(const std::string& id, Meaning meaning);
    /// Throws a LoadError if the id is reserved or its file has it already.
    void check_free(const std::string& id, Spot spot) const;
    void declare(const std::string& id, const Declaration& declaration);

    /// Its declaration has an error, so mentions of it are not reported too.
    void mark_broken(std::string_view id) { broken_.insert(lower_case(trim(id))); }
    bool is_broken(const std::string& id) const { return broken_.contains(id); }
    /// Throws AlreadyReported for a broken id.
    void skip_if_broken(std::string_view id) const;

    /// What the id means in that file. Throws AlreadyReported for a broken one.
    std::optional<Meaning> find(const std::string& id, std::uint32_t file) const;
    /// What it meant before that file declared it.
    std::optional<Meaning> find_hidden(const std::string& id, std::uint32_t file) const;

    /// The ids whose meaning passes the test, for suggestions.
    Words ids(const std::function<bool(const Meaning&)>& test) const;

    /// Such as "a direction". Empty if the id is not reserved.
    static std::string_view reserved_as(std::string_view id);

private:
    std::vector<std::size_t> ranks_;
    std::map<std::string, std::vector<Declaration>> declarations_;
    std::set<std::string> broken_;
};

/// "a thing", "a room", ...
std::string_view sort_of(const Meaning& meaning);

} // namespace frupal
