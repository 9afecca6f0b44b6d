// What to append to an error, to say how it may be mended.
#include "load/problems.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace frupal {
namespace {

struct Advice {
    std::string_view where;
    /// Divided by spaces.
    std::string_view words;
    std::string_view text;
};

constexpr std::string_view in_an_expression = "an expression";

constexpr auto all_advice = std::to_array<Advice>({
    {"a world", "items objects people npcs characters", "every thing and person is defined under `things`"},
    {"a world", "locations places", "places are under `rooms` or `maps`"},
    {"a world", "player start", "the hero starts with `hero: {start: PLACE}`"},
    {"a world", "description", "the opening text is `intro`"},
    {"`hero`", "inventory items carrying", "what the hero carries is `things`"},
    {"`hero`", "location room", "where the hero begins is `start`"},
    {"a room", "desc text", "the key for that is `description`"},
    {"a room", "items objects contents people npcs", "what is in it is `things`"},
    {"a room", "north northeast east southeast south southwest west northwest up down in out",
     "directions go under `exits`, as in `exits: {north: hall}`"},
    {"an exit", "locked key", "name a `door`, and give that thing `locked` and `key`"},
    {"a thing", "desc", "the key for that is `description`"},
    {"a thing", "type kind class", "the key for that is `is`"},
    {"a thing", "aliases synonyms nouns", "more words for it go in `words`"},
    {"a thing", "location room in", "to place a thing, list it in a room's `things`"},
    {"a thing", "items contents contains", "what is in it is `things`"},
    {"a thing", "portable takeable", "a thing can be carried unless it has `fixed: true`"},
    {"a rule", "say refuse set move create try win lose then", "effects go under `do`"},
    {"a rule", "else", "an `else` goes with an `if` inside `do`"},
    {"an effect", "print message text", "to show a text, use `say`"},
    {"an effect", "remove destroy delete", "to be rid of a thing, write `move: THING to nowhere`"},
    {"an effect", "give", "to hand a thing over, write `move: THING to hero`"},
    {"an effect", "goto teleport", "write `move: hero to PLACE`"},
    {in_an_expression, "has have holding holds carries", "write `carrying(THING)`"},
    {in_an_expression, "inventory player me", "the player, and where carried things are, is `hero`"},
    {in_an_expression, "on off", "a device's state is `THING.switched_on`"},
});

} // namespace

std::string did_you_mean(std::string_view word, std::span<const std::string> candidates) {
    const std::optional<std::string> nearest = nearest_word(lower_case(word), candidates);
    return nearest ? fmt::format("; did you mean '{}'?", *nearest) : std::string();
}

std::string advice_on_key(std::string_view key, std::string_view where) {
    const std::string word = lower_case(key);
    const auto found = std::ranges::find_if(all_advice, [&](const Advice& one) {
        return one.where == where && std::ranges::count(split_at_spaces(one.words), word) != 0;
    });
    return found == all_advice.end() ? std::string() : fmt::format("; {}", found->text);
}

std::string advice_on_name(std::string_view name, std::span<const std::string> known) {
    const std::string advice = advice_on_key(name, in_an_expression);
    return advice.empty() ? did_you_mean(name, known) : advice;
}

std::string_view advice_on_lookalikes(std::string_view message, std::string_view source_from_there) {
    struct Lookalike {
        std::string_view character;
        std::string_view name;
        std::string_view advice;
    };
    constexpr std::string_view curly = " (curly quotes do not quote; use straight ones)";
    constexpr std::string_view unseen = " (there is an invisible character in it; type it again)";
    constexpr auto lookalikes = std::to_array<Lookalike>({
        {"\u201C", "curly quote", curly},
        {"\u201D", "curly quote", curly},
        {"\u201E", "curly quote", curly},
        {"\u2018", "curly quote", curly},
        {"\u00A0", "no-break space", " (there is a no-break space here; use a plain one)"},
        {"\u200B", "invisible", unseen},
        {"\uFEFF", "invisible", unseen},
    });
    for (const Lookalike& one : lookalikes) {
        if (source_from_there.starts_with(one.character) ||
            message.find(one.character) != std::string_view::npos) {
            return message.find(one.name) == std::string_view::npos ? one.advice : "";
        }
    }
    return {};
}

} // namespace frupal
