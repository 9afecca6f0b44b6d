#pragma once

#include "load/problems.hpp"

#include <unordered_map>

namespace frupal {

/// What an id stands for.
using Meaning = std::variant<DefinitionId, RoomId, MapId, VariableId, RegionId>;

/// None if there is no meaning, or it is of another sort.
template <class IdType>
IdType meaning_as(const std::optional<Meaning>& meaning) {
    return meaning && std::holds_alternative<IdType>(*meaning) ? std::get<IdType>(*meaning) : IdType();
}

/// The namespace that things, rooms, maps, regions, stats and vars share.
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

    /// Files are added from the first library to the world itself. The built-in ones have rank 0.
    void add_file(std::uint32_t file) { ranks_.emplace(file, ranks_.size() + 1); }
    std::size_t rank(std::uint32_t file) const { return ranks_.contains(file) ? ranks_.at(file) : 0; }

    /// Throws a LoadError if the id is reserved or its file has it already.
    void check_free(const std::string& id, Spot spot) const;
    void declare(const std::string& id, const Declaration& declaration) {
        declarations_[id].push_back(declaration);
    }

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
    std::map<std::uint32_t, std::size_t> ranks_;
    std::unordered_map<std::string, std::vector<Declaration>> declarations_;
    std::set<std::string> broken_;
};

/// "a thing", "a room", ...
std::string_view sort_of(const Meaning& meaning);

} // namespace frupal
