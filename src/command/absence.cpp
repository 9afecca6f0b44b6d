// Why a noun phrase names nothing at hand: the reply should teach the player something.
#include "command/noun_resolver.hpp"
#include "grammar/plurals.hpp"
#include "grammar/word_forms.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool is_noun(const World& world, const std::string& word) {
    const auto is_known = [&](const std::string& form) { return world.nouns.contains(form); };
    return is_known(word) || is_known(with_s(word)) ||
           std::ranges::any_of(possible_singulars(word), is_known);
}

bool is_small_word(const World& world, const std::string& word) {
    return world.vocabulary.classes.contains(word) || world.vocabulary.directions.contains(word) ||
           number_in(world.vocabulary, {word}) || ordinal_in(world.vocabulary, word, 1);
}

/// A terrain in sight with this name, or null.
const Terrain* terrain_named(View view, const Words& words) {
    if (!view.here().is_cell()) {
        return nullptr;
    }
    const auto [first, last] = sight_square(view);
    std::set<TerrainId> tried;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const TerrainId id = view.terrain_id(Location(view.here().map(), {x, y}));
            if (tried.insert(id).second &&
                contains_phrase(words_of(view.world().terrains[id].name), {words.back()})) {
                return &view.world().terrains[id];
            }
        }
    }
    return nullptr;
}

bool mentions(std::string_view text, const std::string& word) {
    const std::string plural = plural_of(word);
    return std::ranges::any_of(words_of(text),
                               [&](const std::string& one) { return one == word || one == plural; });
}

/// All the prose that describes the hero's place.
std::string scene_of(View view, const Things& at_hand) {
    const Wording wording(view);
    Words texts;
    if (view.here().is_room()) {
        const Room& room = view.world().rooms[view.here().room()];
        texts = {wording.text(room.name), wording.text(room.description), wording.text(room.brief)};
    } else {
        texts = {wording.text(view.terrain(view.here()).description)};
    }
    for (const ThingId thing : at_hand) {
        texts.push_back(wording.text(view.definition(thing).appearance, thing));
    }
    return join(texts, " ");
}

/// For a word that is in a description here, where "I don't know the word" would be wrong.
std::optional<Failure> only_mentioned(View view, const Words& name) {
    const World& world = view.world();
    const std::string& noun = name.back();
    if (!is_lit(view) || noun.size() < 3 || is_small_word(world, noun)) {
        return std::nullopt;
    }
    const Wording wording(view);
    const Things at_hand = things_at_hand(view);
    const std::string scene = scene_of(view, at_hand);
    if (is_noun(world, noun)) {
        // It may well be a real thing that is seen from afar, or has been carried off.
        const auto is_shown = [&](const std::string& word) { return mentions(scene, word); };
        const Failure failure = wording.not_here("only_mentioned"_msg, {}, {{"name", join(name, " ")}});
        return std::ranges::all_of(name, is_shown) ? std::optional(failure) : std::nullopt;
    }
    if (mentions(scene, noun)) {
        return wording.not_here("only_scenery"_msg);
    }
    for (const ThingId thing : starts_command(world, noun) ? Things() : at_hand) {
        if (mentions(wording.text(view.definition(thing).description, thing), noun)) {
            return wording.not_here("only_detail"_msg, {thing});
        }
    }
    return std::nullopt;
}

std::optional<Resolution> seen_but_unfit(View view, const Words& words, const Slot& slot) {
    const Wording wording(view);
    if (const Named near = things_named(view, words, things_at_hand(view)); !near.things.empty()) {
        return wording.not_understood("wrong_sort"_msg, {near.things.front()}, {{"verb", slot.typed_verb}});
    }
    if (const Named far = things_named(view, words, things_in_the_distance(view)); !far.things.empty()) {
        const ThingId thing = far.things.front();
        const Point offset = view.place_of(Location(thing)).point() - view.here().point();
        return wording.not_here("too_far"_msg, {thing},
                                {{"position", wording.offset(offset)},
                                 {"beside", is_reached_from_beside(view, thing) ? "beside" : ""}});
    }
    const Terrain* terrain = terrain_named(view, words);
    if (terrain == nullptr) {
        return std::nullopt;
    }
    if (slot.range == Range::distance) {
        return Remark{wording.message(
            "terrain_seen"_msg, {},
            {{"terrain", terrain->name}, {"description", wording.text(terrain->description)}})};
    }
    return wording.not_here("only_terrain"_msg, {}, {{"terrain", terrain->name}, {"verb", slot.typed_verb}});
}

} // namespace

std::string first_unknown_word(const World& world, const Words& words) {
    const auto unknown = std::ranges::find_if(words, [&](const std::string& word) {
        return word != "," && !is_noun(world, word) && !is_small_word(world, word) &&
               !starts_command(world, word);
    });
    return unknown != words.end() ? *unknown : std::string();
}

Resolution explain_absence(View view, const Words& words, const Slot& slot, ThingId holder) {
    const World& world = view.world();
    const Wording wording(view);
    const Words name(std::ranges::find_if_not(words, in_class(world.vocabulary, WordClass::article)),
                     words.end());
    if (name.empty()) {
        return Failure{};
    }
    if (std::optional<Resolution> seen = holder ? std::nullopt : seen_but_unfit(view, name, slot)) {
        return *seen;
    }
    const bool names_a_thing = is_noun(world, name.back());
    if (std::optional<Failure> prose = holder && names_a_thing ? std::nullopt : only_mentioned(view, name)) {
        return *prose;
    }
    if (const std::string word = first_unknown_word(world, name); !word.empty()) {
        return Failure{ErrorKind::not_understood, wording.message("unknown_word"_msg, {}, {{"word", word}}),
                       word};
    }
    const auto is_out_of_place = [&](const std::string& word) {
        return !world.vocabulary.is(word, WordClass::article) &&
               in_class(world.vocabulary, WordClass::preposition, WordClass::adverb)(word);
    };
    if (std::ranges::any_of(name, is_out_of_place) || (!names_a_thing && is_small_word(world, name.back()))) {
        return Failure{};
    }
    const MessageId absent = holder ? "not_in_there"_msg : "not_here"_msg;
    // A word that is only a verb may be a noun misspelt or cut short: "take rub".
    const auto stray = std::ranges::find_if(
        name, [&](const std::string& word) { return !is_noun(world, word) && !is_small_word(world, word); });
    return Failure{
        ErrorKind::not_here,
        wording.message(is_lit(view) ? absent : "not_here_dark"_msg, {}, {{"name", join(name, " ")}}),
        stray != name.end() ? *stray : ""};
}

} // namespace frupal
