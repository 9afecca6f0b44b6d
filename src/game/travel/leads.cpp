#include "game/travel/leads.hpp"

#include "command/fillers.hpp"
#include "command/forms.hpp"
#include "command/naming.hpp"
#include "command/scene.hpp"
#include "command/sense.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"

#include <algorithm>

namespace frupal::travel {
namespace {

/// What the prose says of where something goes.
struct Bearings {
    std::set<Direction> ways;
    /// It "leads" or "runs" there, and does not just stand there.
    bool leads = false;
};

/// "The rails run east and west" is one clause, since what follows the "and" says nothing by itself.
std::vector<Words> clauses_of(const Vocabulary& vocabulary, std::string_view text) {
    const auto is_slight = [&](const Token& token) {
        return vocabulary.classes.contains(token.word) || vocabulary.directions.contains(token.word);
    };
    const auto is_break = [&](const Token& token) { return token.word == "." || is_link(vocabulary, token); };
    const Tokens tokens = tokenize(text);
    std::vector<Words> clauses;
    for (auto first = tokens.begin(); first != tokens.end();) {
        const auto last = std::find_if(first + 1, tokens.end(), is_break);
        if (clauses.empty() || first->word == "." || !std::all_of(first + 1, last, is_slight)) {
            clauses.emplace_back();
        }
        std::ranges::transform(first, last, std::back_inserter(clauses.back()), &Token::word);
        first = last;
    }
    return clauses;
}

/// Notes the room's exits that a clause names, apart from any in `name`, as in "the north wing".
void read_bearings(View view, const Words& clause, const Words& name, Bearings& bearings) {
    const Vocabulary& vocabulary = view.world().vocabulary;
    const std::vector<Direction> exits = listed_exits(view, view.here().room());
    for (std::size_t index = 0; index < clause.size(); ++index) {
        const std::string& word = clause[index];
        bearings.leads = bearings.leads || Wording(view).lists("words_leading"_msg, word);
        std::optional<Direction> way =
            index + 1 < clause.size() ? direction_in(vocabulary, {word, clause[index + 1]}) : std::nullopt;
        index += way ? 1U : 0U;
        way = way || word.size() == 1 || has_all(name, {word}) ? way : direction_in(vocabulary, {word});
        // Prose has "in" and "out" everywhere.
        if (way && way != Direction::in && way != Direction::out && std::ranges::count(exits, *way) != 0) {
            bearings.ways.insert(*way);
        }
    }
}

Bearings bearings_of(View view, const Words& name, ThingId thing) {
    const Vocabulary& vocabulary = view.world().vocabulary;
    Bearings bearings;
    for (const Words& clause : clauses_of(vocabulary, scene_of(view, things_at_hand(view)))) {
        if (mentions(join(clause, " "), name.back())) {
            read_bearings(view, clause, name, bearings);
        }
    }
    if (bearings.ways.empty() && view.is(thing, Kind::scenery)) {
        Bearings described;
        read_bearings(view, words_in(tokenize(Wording(view).text(view.definition(thing).description, thing))),
                      name, described);
        return described.leads ? described : bearings;
    }
    return bearings;
}

/// The one exit to a place of that name.
std::optional<Direction> exit_to(View view, const Words& name) {
    std::vector<Direction> ways = listed_exits(view, view.here().room());
    std::erase_if(
        ways, [&](Direction way) { return !is_in_name_of(view, destination(view, view.here(), way), name); });
    return ways.size() == 1 ? std::optional(ways.front()) : std::nullopt;
}

/// Whether going from here to there is going further in: it is not out of doors, nor a room seen earlier.
bool is_further_in(const Knowledge& knowledge, Location here, Location there) {
    const auto first = std::ranges::find_if(knowledge.notes(), [&](const Discovery& note) {
        return note.sort == Discovery::Sort::room && (note.subject == here || note.subject == there);
    });
    return there.is_room() && (first == knowledge.notes().end() || first->subject == here);
}

std::vector<Direction> doorways(const Timeline& timeline, bool inward) {
    const View view = timeline.view();
    const Location here = view.here();
    std::vector<Direction> ways;
    if (here.is_cell()) {
        for (const Direction way : straight_directions) {
            const Location cell = view.world().neighbour(here, way);
            if (inward && timeline.knowledge().discovered(cell) &&
                destination(view, cell, Direction::in).is_place()) {
                ways.push_back(way);
            }
        }
        return ways;
    }
    for (const Direction way : is_lit(view) ? listed_exits(view, here.room()) : ways) {
        const Exit& exit = *exit_from(view.world(), here, way);
        if (exit.door && way != Direction::in && way != Direction::out &&
            is_further_in(timeline.knowledge(), here, exit.to) == inward) {
            ways.push_back(way);
        }
    }
    prefer(ways, [&](Direction way) { return !shut_door(view, *exit_from(view.world(), here, way)); });
    return ways;
}

} // namespace

std::optional<Lead> lead_to(View view, const Words& words, const Landmark* known) {
    const Vocabulary& vocabulary = view.world().vocabulary;
    if (!view.here().is_room() || words.empty() || vocabulary.keywords ||
        (known != nullptr && known->things.empty()) || !is_lit(view)) {
        return std::nullopt;
    }
    const auto is_small = in_class(vocabulary, WordClass::preposition, WordClass::article);
    const std::optional<Direction> given =
        words.size() > 1 ? direction_in(vocabulary, {words.front()}) : std::nullopt;
    const bool names_the_way = given && (is_small(words[0]) || is_small(words[1]));
    const Words name(std::find_if_not(words.begin() + (names_the_way ? 1 : 0), words.end(), is_small),
                     words.end());
    const Things at_hand = things_at_hand(view);
    const ThingId thing = known != nullptr ? known->things.front() : ThingId();
    // The dairy key may tell of a dairy, but it is not the way there.
    const bool is_here = std::ranges::count(at_hand, thing) != 0;
    if (name.empty() || is_in_name_of(view, view.here(), name) ||
        (thing && is_noun_of(view, thing, name.back()) && (!is_here || !view.is(thing, Kind::scenery)))) {
        return std::nullopt;
    }
    const bool is_told_of = is_here || mentions(scene_of(view, at_hand), name.back());
    if (const std::optional<Direction> way = exit_to(view, name); way && (is_told_of || way == given)) {
        return Lead{*way};
    }
    if (!is_told_of || (thing && !is_noun_of(view, thing, name.back()))) {
        return std::nullopt;
    }
    const Bearings bearings = bearings_of(view, name, thing);
    if (names_the_way && bearings.ways.contains(*given)) {
        return Lead{*given};
    }
    if (bearings.ways.size() == 1 && (!thing || bearings.leads)) {
        return Lead{*bearings.ways.begin(), bearings.leads};
    }
    // "go up to the statue" stays in the room.
    const bool approaches = thing && given == Direction::up;
    return names_the_way && !approaches && exit_from(view.world(), view.here(), *given) != nullptr
               ? std::optional(Lead{*given})
               : std::nullopt;
}

std::optional<Direction> way_to_follow(const Timeline& timeline, const Words& words, ThingId thing) {
    const View view = timeline.view();
    const Vocabulary& vocabulary = view.world().vocabulary;
    // "follow the rails north"
    const std::optional<Direction> given =
        words.empty() ? std::nullopt : direction_in(vocabulary, {words.back()});
    if (given || words.empty() || !view.here().is_room() || !is_lit(view)) {
        return given;
    }
    const Things known =
        things_named(view, words, known_things(timeline.remembered(), timeline.knowledge())).things;
    if (const ThingId person = thing || known.empty() ? ThingId() : known.front();
        view.is(person, Kind::person)) {
        for (const Direction way : listed_exits(view, view.here().room())) {
            if (timeline.knowledge().last_seen(person) == view.here() &&
                destination(view, view.here(), way) == view.place_of(Location(person))) {
                return way;
            }
        }
        return std::nullopt;
    }
    std::set<Direction> ways = bearings_of(view, {words.back()}, thing).ways;
    if (const std::vector<Direction> exits = listed_exits(view, view.here().room());
        ways.empty() && !thing && exits.size() == 2 && is_in_name_of(view, view.here(), words)) {
        ways.insert(exits.begin(), exits.end()); // The hero is in the lane.
    }
    if (ways.size() == 2) {
        std::erase_if(ways,
                      [&](Direction way) { return destination(view, view.here(), way) == view.previous(); });
    }
    return ways.size() == 1 ? std::optional(*ways.begin()) : std::nullopt;
}

Route track_along(const Timeline& timeline, const Words& words) {
    const View view = timeline.remembered();
    Route route;
    if (!view.here().is_cell() || words.empty()) {
        return route;
    }
    std::set<Location> behind{view.here(), view.previous()};
    for (Location cell = view.here();;) {
        std::vector<Leg> onward;
        for (const Direction way : straight_directions) {
            const Location next = view.world().neighbour(cell, way);
            if (timeline.knowledge().discovered(next) && !behind.contains(next) && step_cost(view, next) &&
                mentions(view.terrain(next).name, words.back())) {
                onward.push_back({way, next});
            }
        }
        if (onward.size() != 1 || (!route.legs.empty() && view.world().exit_at(cell) != nullptr)) {
            return route;
        }
        cell = onward.front().to;
        behind.insert(cell);
        route.legs.push_back(onward.front());
        route.cost +=
            std::min(step_cost(view, cell).value_or(0), std::numeric_limits<Value>::max() - route.cost);
    }
}

std::optional<Direction> way_in_or_out(const Timeline& timeline, const Action& action) {
    const bool goes = action.verb == verb::named("go");
    const bool inward =
        goes ? action.direction == Direction::in : action.verb == verb::named("enter") && !action.noun;
    if (!inward && !(goes && action.direction == Direction::out)) {
        return std::nullopt;
    }
    const View view = timeline.view();
    const Action going = go_action(inward ? Direction::in : Direction::out);
    if (action.actor || (view.hero_holder() && !inward) || view.world().vocabulary.keywords ||
        view.world().verbs[going.verb].removed ||
        exit_from(view.world(), view.here(), *going.direction) != nullptr) {
        return std::nullopt;
    }
    const std::vector<Direction> ways = doorways(timeline, inward);
    return ways.size() == 1 && !meets_a_rule(view, going) && !meets_a_rule(view, action)
               ? std::optional(ways.front())
               : std::nullopt;
}

} // namespace frupal::travel
