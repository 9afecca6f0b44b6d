// Between brackets a comma ends a value, so YAML cuts `{start: moor 3, 1}` and `{3, 1: axe}` in two.
#include "load/yaml/yaml_traps.hpp"

#include <algorithm>
#include <array>

namespace frupal {
namespace {

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/// Adds `second` to `first` if the source has them unquoted, with only a comma between two numbers.
bool join_at_comma(std::string_view source, Node& first, const Node& second) {
    if (first.text.empty() || second.text.empty() || !is_digit(first.text.back()) ||
        !is_digit(second.text.front()) || second.spot.offset <= first.spot.offset) {
        return false;
    }
    const std::size_t end = first.spot.offset + first.text.size();
    const std::string_view between = source.substr(std::min(end, source.size()), second.spot.offset - end);
    if ((between != "," && between != ", ") || !source.substr(second.spot.offset).starts_with(second.text)) {
        return false;
    }
    first.text.append(between).append(second.text);
    return true;
}

bool is_bare_key(std::string_view source, const Entry& entry) {
    const std::size_t end = entry.key.spot.offset + entry.key.text.size();
    return entry.value.is_empty() && end < source.size() && source[end] != ':';
}

/// "moor 3", but not "moor 3 1" or "oak1", after which a number starts the next key.
bool lacks_its_y(std::string_view text) {
    const std::string_view numbers = text.substr(text.find_last_not_of("0123456789, ") + 1);
    const std::size_t space = std::min(numbers.find(' '), numbers.size());
    return split_at_spaces(replace_all(numbers.substr(space), ",", " ")).size() % 2 == 1;
}

bool join_entries(std::string_view source, Entry& first, Entry& second) {
    if (!is_bare_key(source, first)) {
        return is_bare_key(source, second) && lacks_its_y(first.value.text) &&
               join_at_comma(source, first.value, second.key);
    }
    const bool joined = join_at_comma(source, first.key, second.key);
    if (joined) {
        first.value = std::move(second.value);
    }
    return joined;
}

/// Drops each element that `join` adds to the one before it.
template <class Element, class Join>
void join_neighbours(std::vector<Element>& elements, Join join) {
    std::size_t kept = 0;
    for (std::size_t index = 1; index < elements.size(); ++index) {
        if (!join(elements[kept], elements[index]) && ++kept != index) {
            elements[kept] = std::move(elements[index]);
        }
    }
    elements.resize(std::min(elements.size(), kept + 1));
}

} // namespace

void rejoin_cells(std::string_view source, Node& map) {
    constexpr std::array<std::string_view, 4> lists_of_places{"found_in", "in", "after", "except"};
    join_neighbours(map.entries,
                    [&](Entry& first, Entry& second) { return join_entries(source, first, second); });
    for (Entry& entry : map.entries) {
        if (entry.value.is_list() && std::ranges::count(lists_of_places, entry.key.text) != 0) {
            join_neighbours(entry.value.items, [&](Node& first, const Node& second) {
                return join_at_comma(source, first, second);
            });
        }
    }
}

} // namespace frupal
