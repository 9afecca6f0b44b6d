// Why a noun phrase names nothing at hand: the reply should teach the player something.
#include "command/noun_resolver.hpp"
#include "command/scene.hpp"
#include "command/sense.hpp"
#include "engine/state/sight.hpp"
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

/// Whether the player has given these words to a text var, perhaps as a name.
bool was_typed_in(View view, const Words& name) {
    return std::ranges::any_of(view.state().facts(Fact::Sort::string), [&](const State::Entry& entry) {
        return entry.first.detail() == 0 &&
               has_all(words_of(view.string(std::ssize(view.world().strings) + entry.first.subject())), name);
    });
}

/// A terrain in sight with this name, or null.
const Terrain* terrain_named(View view, const Words& words) {
    if (!view.here().is_cell()) {
        return nullptr;
    }
    const auto [first, last] = sight_square(view);
    const FieldOfView field(view);
    std::set<TerrainId> tried;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const TerrainId id = view.terrain_id(Location(view.here().map(), {x, y}));
            if (field.contains({x, y}) && tried.insert(id).second &&
                mentions(view.world().terrains[id].name, words.back())) {
                return &view.world().terrains[id];
            }
        }
    }
    return nullptr;
}

/// For a word that is in a description here, where "I don't know the word" would be wrong.
std::optional<Failure> only_mentioned(const Wording& wording, const Words& name) {
    const View view = wording.view();
    const World& world = view.world();
    const std::string& noun = name.back();
    if (!is_lit(view) || noun.size() < 3 || is_small_word(world, noun) ||
        world.vocabulary.is(name.front(), WordClass::preposition)) {
        return std::nullopt;
    }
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
    for (const ThingId thing : starts_main_command(world, noun) ? Things() : at_hand) {
        if (mentions(Wording(view).text(view.definition(thing).description, thing), noun)) {
            return wording.not_here("only_detail"_msg, {thing});
        }
    }
    return std::nullopt;
}

/// Whether the hero should walk to a thing in order to do this with it.
bool is_worth_the_walk(View view, ThingId thing, const Slot& slot) {
    const World& world = view.world();
    // To step on to a cell with an exit is to leave the map.
    if (!slot.verb || world.exit_at(view.place_of(Location(thing))) != nullptr ||
        (is_reached_from_beside(view, thing) &&
         (!view.definition(thing).solid || view.definition(thing).pushable))) {
        return false;
    }
    if (slot.verb == verb::named("take")) {
        return !view.has(thing, property::fixed);
    }
    // Like any journey, it spends no money.
    return (has_behaviour(world, slot.verb) || slot.sense == Sense::person) && !view.for_sale(thing) &&
           makes_sense(view, slot.sense, thing, slot.verb) && (!slot.kind || view.is_a(thing, slot.kind));
}

Failure too_far(View view, const Things& things, const Slot& slot) {
    const Wording wording(view);
    const ThingId thing = things.front();
    const Point offset = view.place_of(Location(thing)).point() - view.here().point();
    Failure failure = wording.not_here("too_far"_msg, {thing},
                                       {{"position", wording.offset(offset)},
                                        {"beside", is_reached_from_beside(view, thing) ? "beside" : ""}});
    failure.about = {thing};
    const bool is_clear = std::ranges::all_of(
        things, [&](ThingId other) { return wording.name(other) == wording.name(thing); });
    if (is_clear && is_worth_the_walk(view, thing, slot)) {
        failure.errand = Action{slot.verb, thing};
    }
    return failure;
}

/// For "give pence" or "examine energy".
Resolution only_a_stat(View view, VariableId stat, const Slot& slot) {
    const Wording wording(view);
    const std::string amount = wording.amount(view.value(stat), stat);
    if (slot.range == Range::distance) {
        return Remark{wording.message("you_have"_msg, {}, {{"list", amount}})};
    }
    if (stat != view.world().hero.money) {
        return wording.not_here("only_a_stat"_msg, {}, {{"list", amount}});
    }
    const Things near = things_at_hand(view);
    const auto ware = std::ranges::find_if(near, [&](ThingId thing) { return view.for_sale(thing); });
    return wording.not_here("money_is_for_buying"_msg,
                            {.noun = ware != near.end() ? *ware : ThingId(), .number = view.value(stat)});
}

std::optional<Resolution> seen_but_unfit(const Wording& wording, const Words& words, const Slot& slot) {
    const View view = wording.view();
    if (const Named near = things_named(view, words, things_at_hand(view)); !near.things.empty()) {
        return wording.not_understood("wrong_sort"_msg, {near.things.front()}, {{"verb", slot.typed_verb}});
    }
    if (const Named far = things_named(view, words, things_in_the_distance(view)); !far.things.empty()) {
        return too_far(view, prefer_whole_name(view, words, far.things), slot);
    }
    if (const VariableId stat = stat_named(view, words)) {
        return only_a_stat(view, stat, slot);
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

Resolution explain_absence(const Sentence& sentence, const Words& words, const Slot& slot, ThingId holder) {
    const View view = sentence.view;
    const World& world = view.world();
    const Wording wording = sentence.wording();
    const Words name(std::ranges::find_if_not(words, in_class(world.vocabulary, WordClass::article)),
                     words.end());
    if (name.empty()) {
        return Failure{};
    }
    if (sentence.actor && (is_noun(world, name.back()) || was_typed_in(view, name))) {
        return wording.not_here("other_finds_none"_msg, {sentence.actor}, {{"name", join(name, " ")}});
    }
    if (std::optional<Resolution> seen =
            holder || sentence.actor ? std::nullopt : seen_but_unfit(wording, name, slot)) {
        return *seen;
    }
    const bool names_a_thing = is_noun(world, name.back());
    if (std::optional<Failure> prose =
            holder && names_a_thing ? std::nullopt : only_mentioned(wording, name)) {
        return *prose;
    }
    if (was_typed_in(view, name)) {
        return wording.not_here(is_lit(view) ? "not_here"_msg : "not_here_dark"_msg, {},
                                {{"name", join(name, " ")}});
    }
    if (const std::string word = first_unknown_word(world, name); !word.empty()) {
        return Failure{ErrorKind::not_understood, wording.message("unknown_word"_msg, {}, {{"word", word}}),
                       word, name};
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
