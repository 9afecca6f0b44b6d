#include "load/names.hpp"

#include <algorithm>

namespace frupal {

std::string_view Names::reserved_as(std::string_view id) {
    static constexpr std::array<std::string_view, 21> words{
        "here",  "previous", "destination", "nowhere", "hero",  "turn", "lit",
        "noun",  "second",   "direction",   "number",  "topic", "it",   "true",
        "false", "and",      "or",          "not",     "in",    "is",   "any"};
    return std::ranges::count(kind_ids, id) != 0 ? "a built-in kind"
           : direction_with_id(id)               ? "a direction"
           : std::ranges::count(words, id) != 0  ? "a word in expressions"
                                                 : "";
}

void Names::check_free(const std::string& id, Spot spot) const {
    if (const std::string_view as = reserved_as(id); !as.empty()) {
        throw LoadError(spot, "'{}' is reserved as {}; choose another id (`name` can still be anything)", id,
                        as);
    }
    const auto found = declarations_.find(id);
    if (found != declarations_.end() && found->second.back().spot.file == spot.file) {
        const Declaration& other = found->second.back();
        throw LoadError(spot,
                        "'{}' is already {}, on line {}; things, rooms, maps, stats and vars need different "
                        "ids, whatever their letter case",
                        id, sort_of(other.meaning), other.spot.line);
    }
}

void Names::skip_if_broken(std::string_view id) const {
    if (!broken_.empty() && is_broken(lower_case(trim(id)))) {
        throw AlreadyReported();
    }
}

std::optional<Meaning> Names::find(const std::string& id, std::uint32_t file) const {
    skip_if_broken(id);
    const auto found = declarations_.find(id);
    if (found == declarations_.end()) {
        return std::nullopt;
    }
    const std::vector<Declaration>& all = found->second;
    std::size_t index = 0;
    while (index + 1 < all.size() &&
           (rank(all[index + 1].spot.file) <= rank(file) || all[index + 1].replaces_hidden)) {
        ++index;
    }
    return all[index].meaning;
}

std::optional<Meaning> Names::find_hidden(const std::string& id, std::uint32_t file) const {
    std::optional<Meaning> hidden;
    if (const auto found = declarations_.find(id); found != declarations_.end()) {
        for (const Declaration& declaration : found->second) {
            if (rank(declaration.spot.file) < rank(file)) {
                hidden = declaration.meaning;
            }
        }
    }
    return hidden;
}

Words Names::ids(const std::function<bool(const Meaning&)>& test) const {
    Words result;
    for (const auto& [id, all] : declarations_) {
        if (test(all.back().meaning)) {
            result.push_back(id);
        }
    }
    std::ranges::sort(result);
    return result;
}

std::string_view sort_of(const Meaning& meaning) {
    constexpr std::array<std::string_view, 5> sorts{"a thing", "a room", "a map", "a stat or a var",
                                                    "a region"};
    return sorts[meaning.index()];
}

} // namespace frupal
