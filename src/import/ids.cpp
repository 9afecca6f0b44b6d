#include "import/ids.hpp"

#include "load/names.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::scott {
namespace {

constexpr std::size_t words_in_an_id = 4;
constexpr int widest_room_name = 48;
/// The interpreter shifts a 32-bit number by a flag's number.
constexpr int flags = 32;

/// The ids of the vars and definitions that every imported world may have.
bool is_our_own(std::string_view id) {
    constexpr auto stems = std::to_array<std::string_view>(
        {"flag_", "counter", "saved_room", "swapped_", "lamp_turns", "lamp_is_out", "carry_limit",
         "all_at_once", "night", "fixture", "portable", "valuable", "keyword"});
    return std::ranges::any_of(stems, [&](std::string_view stem) { return id.starts_with(stem); });
}

bool is_one_of(const std::string& word, std::string_view list) {
    return std::ranges::count(split(list, ' '), word) != 0;
}

} // namespace

Ids::Ids(const Database& game, bool storeroom_is_a_room) : storeroom_is_a_room_(storeroom_is_a_room) {
    for (int number = 0; const Item& one : game.items) {
        // What is in brackets, or in a later sentence, is a description.
        const std::string_view name = one.text;
        items_[number] = unused_id(name.substr(0, name.find_first_of("(\n", 1)), "item", number);
        ++number;
    }
    for (int number = storeroom + 1; number < std::ssize(game.rooms); ++number) {
        rooms_[number] = unused_id(room_name(game.rooms.begin()[number].text), "room", number);
    }
}

const std::string& Ids::room(int number) {
    if (!rooms_.contains(number)) {
        rooms_[number] = unused_id(number == storeroom ? "offstage" : "", "room", number);
    }
    return rooms_[number];
}

const std::string& Ids::item(int number) {
    if (!items_.contains(number)) {
        items_[number] = unused_id("", "item", number);
    }
    return items_[number];
}

std::string Ids::place(int number) {
    if (number == carried) {
        return "hero";
    }
    return number == storeroom && !storeroom_is_a_room_ ? "nowhere" : room(number);
}

std::string Ids::flag(int number) {
    switch (number % flags) {
    case dark_flag: return var("night", "false");
    case lamp_out_flag: return var("lamp_is_out", "false");
    default: return var(fmt::format("flag_{}", number % flags), "false");
    }
}

std::string Ids::var(const std::string& id, const std::string& start) {
    return vars_.emplace(id, start).first->first;
}

std::string Ids::unused_id(std::string_view name, std::string_view sort, int number) {
    Words words = words_of(name);
    std::erase_if(words, [](const std::string& word) {
        return is_one_of(word, "a an the") ||
               std::ranges::any_of(word, [](char byte) { return (byte & 0x80) != 0; });
    });
    words.resize(std::min(words.size(), words_in_an_id));
    while (words.size() > 1 && is_one_of(words.back(), "of in on at to by with and")) {
        words.pop_back();
    }
    std::string id = words.empty() ? std::to_string(number) : join(words, "_");
    if (id.front() <= '9' || is_our_own(id) || id == "null" || !Names::reserved_as(id).empty()) {
        id = fmt::format("{}_{}", sort, id);
    }
    std::string unique = id;
    for (int count = 2; !taken_.insert(unique).second; ++count) {
        unique = fmt::format("{}_{}", id, count);
    }
    return unique;
}

std::string room_name(std::string_view text) {
    const bool is_a_sentence = text.starts_with('*');
    text = trim(text.substr(is_a_sentence ? 1 : 0));
    Words words = split_at_spaces(printable(text.substr(0, text.find_first_of(".,;:!(\n", 1))));
    const auto drop_first = [&](std::string_view list) {
        const bool drops = words.size() > 1 && is_one_of(join(words_of(words.front()), ""), list);
        words.erase(words.begin(), words.begin() + (drops ? 1 : 0));
        return drops;
    };
    if (is_a_sentence && drop_first("im i youre you")) {
        drop_first("am are");
        drop_first("in on at");
        drop_first("a an the");
    }
    const Words lines = wrap(join(words, " "), widest_room_name);
    return lines.empty() ? "" : lines.front();
}

} // namespace frupal::scott
