#include "game/author/inspect.hpp"

#include "command/wording.hpp"
#include "engine/state/conversation.hpp"
#include "platform/counted.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

constexpr std::size_t most_listed = 60;

std::string listed(Words items, std::string_view separator) {
    if (items.size() > most_listed) {
        const std::size_t rest = items.size() - most_listed;
        items.resize(most_listed);
        items.push_back(fmt::format("and {} more", rest));
    }
    return items.empty() ? "none" : join(items, separator);
}

/// Names facts and their values as a rule would.
class Labels {
public:
    /// With `numbers_copies`, it tells the copies of one thing apart: "coin 2".
    explicit Labels(View view, bool numbers_copies = true) : view_(view), world_(view.world()) {
        for (std::size_t index = 0; numbers_copies && index < view.thing_count(); ++index) {
            numbers_.push_back(++counts_[view.definition(ThingId(index)).id]);
        }
    }

    std::string of(Location location) const {
        if (const ThingId thing = location.thing()) {
            const std::string& id = view_.definition(thing).id;
            const bool is_alone = numbers_.empty() || counts_.at(id) == 1;
            return is_alone ? id : fmt::format("{} {}", id, numbers_[thing.index()]);
        }
        if (location == Location::spread()) {
            return "several places";
        }
        if (location.is_map()) {
            return world_.maps[location.map()].id;
        }
        return location == Location::hero() ? "hero" : world_.place_id(location);
    }

    std::string of(const Things& things) const {
        Words names;
        for (const ThingId thing : things) {
            names.push_back(of(Location(thing)));
        }
        return listed(names, ", ");
    }

    std::string value(Type type, Value value) const {
        switch (type) {
        case Type::truth: return value != 0 ? "true" : "false";
        case Type::location: return of(Location::unpack(value));
        case Type::direction:
            return std::string(value == no_direction ? "no direction" : id_of(static_cast<Direction>(value)));
        case Type::text: return double_quoted(view_.string(value));
        default: return std::to_string(value);
        }
    }

    /// The fact's name and that value of it. No name for one that is only the engine's bookkeeping.
    std::pair<std::string, std::string> of(Fact fact, Value held) const {
        const Location thing{ThingId(fact.subject())};
        const PropertyId which(fact.detail());
        switch (fact.sort()) {
        case Fact::Sort::variable: {
            const Variable& variable = world_.variables[VariableId(fact.subject())];
            return variable.is_internal ? internal(VariableId(fact.subject()), held)
                                        : std::pair(variable.id, value(variable.type, held));
        }
        case Fact::Sort::thing_location: return {of(thing) + ".location", value(Type::location, held)};
        case Fact::Sort::thing_property: return property(thing, which, held);
        case Fact::Sort::room_property: return property(Location(RoomId(fact.subject())), which, held);
        case Fact::Sort::terrain: {
            const MapId map(fact.subject());
            return {of(Location(map, world_.maps[map].point_of(fact.detail()))),
                    world_.terrains[TerrainId(static_cast<std::size_t>(held))].id};
        }
        default: break;
        }
        if (fact == Fact::core(Fact::Core::here)) {
            return {"here", value(Type::location, held)};
        }
        if (fact == Fact::core(Fact::Core::holder)) {
            const Location seat = Location::unpack(held);
            return {"location(hero)", seat.thing() ? of(seat) : "here"};
        }
        if (fact == Fact::core(Fact::Core::status)) {
            return {"game", std::string(status_ids[static_cast<std::size_t>(held)])};
        }
        return {};
    }

    /// "door.open = true (was false)".
    std::string now_and_then(Fact fact) const {
        const auto [name, now] = of(fact, view_.get(fact));
        const std::string then = of(fact, view_.starting_value(fact)).second;
        return name.empty() ? "" : name + " = " + now + (now == then ? "" : " (was " + then + ")");
    }

private:
    /// Says nothing that depends on a position in the file, since a reload compares two worlds by it.
    std::pair<std::string, std::string> internal(VariableId id, Value held) const {
        if (id == world_.asking.prompt) {
            return {"question", held != 0 ? "open" : "none"};
        }
        if (id == world_.ending) {
            return {"ending", held != 0 ? world_.endings.at(static_cast<std::size_t>(held - 1)) : "none"};
        }
        const auto timed = std::ranges::find(world_.procedures, id, &Procedure::timer);
        if (timed == world_.procedures.end()) {
            return {};
        }
        return {"due(" + timed->id + ")", std::to_string(std::max<Value>(held, view_.turn()) - view_.turn())};
    }

    std::pair<std::string, std::string> property(Location owner, PropertyId which, Value held) const {
        if (which == property::position) {
            constexpr std::array words{"loose", "a part", "under", "behind", "pocketed"};
            return {of(owner) + ".position", words.at(static_cast<std::size_t>(held))};
        }
        // Beside the standard ones, only the `once` of a topic has its id in brackets.
        if (world_.property_ids[which].starts_with('(')) {
            return {which.index() < property::ids.size() ? "" : "a `once` topic of " + of(owner),
                    held != 0 ? "used up" : "unused"};
        }
        return {of(owner) + "." + world_.property_ids[which], value(world_.property_types[which], held)};
    }

    View view_;
    const World& world_;
    std::map<std::string, std::size_t> counts_;
    std::vector<std::size_t> numbers_;
};

/// Lists the properties that the owner started with or has gained.
template <class Owner>
void add_properties(View view, const Labels& labels, Owner owner, const Properties& given, Words& lines) {
    for (const PropertyId which : view.world().property_ids.keys()) {
        const Fact fact = Fact::property(owner, which);
        if (given.find(which) || view.state().find(fact) || view.get(fact) != 0) {
            lines.push_back(labels.now_and_then(fact));
        }
    }
    std::erase(lines, "");
}

/// A line for the timers and one for the open question, if there are any.
std::string pending_lines(View view) {
    Words timers;
    for (const Procedure& procedure : view.world().procedures) {
        if (const Value turn = procedure.timer ? view.value(procedure.timer) : Procedure::unscheduled;
            turn != Procedure::unscheduled) {
            const auto left = static_cast<std::size_t>(std::max(turn, view.turn()) - view.turn());
            timers.push_back(fmt::format("{} in {}", procedure.id, counted(left, "turn")));
        }
    }
    std::string lines = timers.empty() ? "" : "Scheduled: " + listed(timers, ", ") + "\n";
    if (const Prompt* prompt = open_prompt(view)) {
        const Action asked = asking_action(view);
        lines += fmt::format("Open question: {}{}\n",
                             double_quoted(Wording(view).expand(view.world().texts[prompt->text],
                                                                {.action = &asked, .it = asked.noun})),
                             prompt->insists ? ", which insists" : "");
    }
    return lines;
}

} // namespace

std::string inspect_game(View view) {
    const World& world = view.world();
    const Labels labels(view);
    Words stats;
    Words vars;
    for (const VariableId id : world.variables.keys()) {
        if (!world.variables[id].is_internal) {
            (world.variables[id].is_stat ? stats : vars).push_back(labels.now_and_then(Fact::variable(id)));
        }
    }
    Words changed;
    Words visited;
    for (const auto& [fact, value] : view.state().all_facts()) {
        if (fact.sort() == Fact::Sort::visited) {
            visited.push_back(world.rooms[RoomId(fact.subject())].id);
        } else if (fact.sort() == Fact::Sort::fired) {
            changed.push_back(fmt::format("the `once` at {} is used up",
                                          world.describe(world.rules[RuleId(fact.subject())].source)));
        } else if (fact.sort() == Fact::Sort::thing_definition) {
            changed.push_back(labels.of(Location(ThingId(fact.subject()))) + " was created");
        } else if (fact.sort() != Fact::Sort::variable) {
            changed.push_back(labels.now_and_then(fact));
        }
    }
    if (view.hero_holder()) {
        changed.push_back(labels.now_and_then(Fact::core(Fact::Core::holder)));
    }
    std::erase(changed, "");
    return fmt::format("Turn {}, {}{}, at {}.\nStats: {}\nVars: {}\n{}Carried: {}\nVisited: {}\nChanged:{}{}",
                       view.turn(), status_ids[static_cast<std::size_t>(view.status())],
                       view.ending().empty() ? "" : fmt::format(" as {}", view.ending()),
                       labels.of(view.here()), stats.empty() ? "none" : join(stats, ", "),
                       vars.empty() ? "none" : join(vars, ", "), pending_lines(view),
                       labels.of(view.contents(Location::hero())), listed(visited, ", "),
                       changed.empty() ? " " : "\n- ", listed(changed, "\n- "));
}

std::string inspect_place(View view, Location place) {
    const Labels labels(view);
    Words lines;
    Words exits;
    if (const RoomId room = place.room()) {
        lines.push_back(labels.of(place) +
                        (view.visited(room) ? ": a room, visited" : ": a room, not visited"));
        add_properties(view, labels, room, view.world().rooms[room].properties, lines);
        for (const auto& [direction, exit] : view.world().rooms[room].exits) {
            exits.push_back(fmt::format("{} to {}", id_of(direction), labels.of(exit.to)));
        }
    } else {
        lines.push_back(labels.now_and_then(
            Fact::terrain(place.map(), view.world().maps[place.map()].index_of(place.point()))));
        if (const Exit* exit = view.world().exit_at(place)) {
            exits.push_back("to " + labels.of(exit->to));
        }
    }
    lines.push_back("Exits: " + listed(exits, ", "));
    lines.push_back("Holds: " + labels.of(view.contents(place)));
    return join(lines, "\n");
}

std::string inspect_things(View view, const FoundThings& found) {
    const Labels labels(view);
    Words copies;
    for (const ThingId thing : found.copies) {
        Words lines{labels.now_and_then(Fact::location(thing))};
        add_properties(view, labels, thing, view.definition(thing).properties, lines);
        if (const Things contents = view.contents(Location(thing)); !contents.empty()) {
            lines.push_back("Holds: " + labels.of(contents));
        }
        copies.push_back(join(lines, found.copies.size() == 1 ? "\n" : "; "));
    }
    const Definition& definition = view.world().definitions[found.definition];
    return fmt::format("{}: of kind {}{}", definition.id, kind_ids[static_cast<std::size_t>(definition.kind)],
                       copies.empty() ? ", with no copy in the game" : "\n" + listed(copies, "\n"));
}

Words list_changes(View view, std::span<const Change> journal) {
    const Labels labels(view, false);
    std::set<Fact> seen;
    Words changes;
    for (const Change& change : journal) {
        const Fact fact = change.fact;
        const Value before = change.value.value_or(view.starting_value(fact));
        const Value after = view.get(fact);
        const auto [name, value] = labels.of(fact, after);
        if (!seen.insert(fact).second || name.empty() || before == after) {
            continue;
        }
        // A number is listed by how much it changed, so that another starting value is no difference.
        if (fact.sort() == Fact::Sort::variable &&
            !view.world().variables[VariableId(fact.subject())].is_internal &&
            view.world().variables[VariableId(fact.subject())].type == Type::number) {
            const std::uint64_t gap = static_cast<std::uint64_t>(std::max(before, after)) -
                                      static_cast<std::uint64_t>(std::min(before, after));
            changes.push_back(fmt::format("{} {}= {}", name, after > before ? '+' : '-', gap));
        } else {
            changes.push_back(fmt::format("{} = {}", name, value));
        }
    }
    std::ranges::sort(changes);
    return changes;
}

} // namespace frupal
