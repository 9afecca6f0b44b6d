#include "analysis/relaxed/task.hpp"

#include "analysis/relaxed/ground_actions.hpp"
#include "analysis/relaxed/turns.hpp"
#include "engine/state/ways.hpp"

#include <algorithm>

namespace frupal::relaxed {
namespace {

// Each state's estimate takes a pass over the graph, so a larger one would cost more than it tells.
constexpr std::size_t most_places = 4000;
constexpr std::size_t most_things = 2000;
constexpr std::size_t most_rules = 5000;
constexpr std::size_t most_nodes = 500'000;
/// A push or an order is played for every place.
constexpr std::size_t most_places_to_act_in = 400;
constexpr std::size_t most_orders = 10'000;

class TaskBuilder {
public:
    TaskBuilder(Task& task, const Relevance& relevance, Budget& budget)
        : task_(task), relevance_(relevance), budget_(budget) {}

    /// Returns false if it had to stop.
    bool build(Detail detail) {
        if (const std::optional<Action> idle = idle_action(world_, relevance_)) {
            task_.idle = task_.actions.add(*idle);
        }
        atoms_.set_waiting(graph_.through(always, Effort::wait, task_.moves.add({})));
        add_walks();
        for (const Action& action : ground_actions(layout_, relevance_, detail.has_sweeping_actions)) {
            action.actor ? add_order(action) : add(task_.actions.add(action), {}, places_for(action));
        }
        add_automatic_rules();
        if (has_to_stop()) {
            return false;
        }
        for (const MoveId move : task_.moves.keys()) {
            task_.moves[move].effects = atoms_.writes_by(move);
        }
        if (detail.follows_bulky_things) {
            atoms_.find_bulky_things();
        }
        return keep_what_matters();
    }

private:
    /// Where an action is played apart, and whether it is played once more for everywhere else.
    struct Settings {
        Places places;
        bool elsewhere = true;
    };

    bool has_to_stop() { return graph_.gates.size() > most_nodes || !budget_.has_time(); }

    Settings places_for(const Action& action) {
        const Operators& operators = relevance_.operators;
        if (operators.is(action.verb, VerbPurpose::answering)) {
            return {turns_.special_places({&action})};
        }
        if (operators.is(action.verb, VerbPurpose::pushing) && action.direction &&
            layout_.definition(action.noun).pushable) {
            return {layout_.places().size() <= most_places_to_act_in
                        ? layout_.places_with_way(*action.direction)
                        : Places(),
                    false};
        }
        Settings settings = places_within_reach(action);
        const Location afar =
            action.noun && layout_.definition(action.noun).distant ? layout_.start(action.noun) : Location();
        for (const Location place :
             afar.is_cell() ? std::span(layout_.places()) : std::span<const Location>()) {
            const Point offset = place.point() - afar.point();
            if (place.map() == afar.map() &&
                std::max(std::abs(offset.x), std::abs(offset.y)) <= world_.hero.sight) {
                settings.places.insert(place);
            }
        }
        for (const RoomId room :
             action.noun && !touches(world_, action.verb) ? world_.rooms.keys() : std::vector<RoomId>()) {
            if (!world_.rooms[room].sees.empty()) {
                settings.places.emplace(room);
            }
        }
        return settings;
    }

    /// Once for each place in which it could be carried out, and each from which it could be given.
    void add_order(const Action& order) {
        const ActionId action = task_.actions.add(order);
        const Places* only = order.noun ? layout_.places_of(order.noun) : nullptr;
        const Places& left_out = *task_.left_out.emplace().first;
        const auto play = [&](Location place, Location stage) {
            const bool has_way =
                !order.direction || order.noun || place_beyond(world_, stage, *order.direction).is_place();
            if (has_way && (only == nullptr || only->contains(stage)) && ++orders_ < most_orders &&
                !has_to_stop()) {
                turns_.play({.action = &task_.actions[action], .stage = stage},
                            task_.moves.add({action, place}), place, left_out);
            }
        };
        for (const Location place : layout_.places()) {
            if (place.is_room() || layout_.places().size() <= most_places_to_act_in) {
                play(place, place);
            }
            for (const RoomId seen :
                 place.is_room() ? std::span(world_.rooms[place.room()].sees) : std::span<const RoomId>()) {
                play(place, Location(seen));
            }
        }
    }

    Settings places_within_reach(const Action& action) {
        for (const ThingId thing : {action.noun, action.second}) {
            if (const Places* places = thing ? layout_.places_of(thing) : nullptr) {
                Settings settings{*places, false};
                const Kind kind = layout_.definition(thing).kind;
                const Location cell = layout_.start(thing);
                for (const Direction direction : straight_directions) {
                    if (cell.is_cell() &&
                        (kind == Kind::obstacle || kind == Kind::door || layout_.definition(thing).solid)) {
                        settings.places.insert(world_.neighbour(cell, direction));
                    }
                }
                settings.places.erase(Location());
                return settings;
            }
        }
        Settings settings{turns_.special_places({&action})};
        // Only there is it known whether the thing lies in the dark.
        ThingId outer = action.noun;
        while (outer && layout_.start(outer).thing()) {
            outer = layout_.start(outer).thing();
        }
        if (const RoomId room = outer ? layout_.start(outer).room() : RoomId();
            room && world_.rooms[room].dark) {
            settings.places.emplace(room);
        }
        return settings;
    }

    void add(ActionId action, RuleId rule, const Settings& settings) {
        const Places& left_out =
            *task_.left_out.insert(settings.elsewhere ? settings.places : Places()).first;
        const auto play_in = [&](Location place) {
            if (!has_to_stop()) {
                turns_.play({action ? &task_.actions[action] : nullptr, rule},
                            task_.moves.add({action, place}), place, left_out);
            }
        };
        std::ranges::for_each(settings.places, play_in);
        if (settings.elsewhere) {
            play_in({});
        }
    }

    void add_walks() {
        const VerbId walking = relevance_.operators.walking;
        for (const Direction direction : walking && !world_.verbs[walking].removed
                                             ? std::span(all_directions)
                                             : std::span<const Direction>()) {
            const Action walk{.verb = walking, .direction = direction};
            Places places = turns_.special_places({&walk});
            places.merge(layout_.places_with_way(direction));
            add(task_.actions.add(walk), {}, {places, false});
        }
    }

    void add_automatic_rules() {
        for (const RuleId id : world_.rules.keys()) {
            const bool runs_by_itself =
                std::ranges::any_of(world_.rules[id].patterns, [](const Pattern& pattern) {
                    return pattern.trigger == Trigger::each_turn || pattern.trigger == Trigger::arrive;
                });
            if (runs_by_itself && relevance_.rules[id].acts) {
                const std::optional<Places>& anchors = layout_.anchors(id);
                add({}, id, {anchors ? *anchors : turns_.special_places({.rule = id}), !anchors});
            }
        }
        for (const RoomId room : relevance_.visited ? world_.rooms.keys() : std::vector<RoomId>()) {
            const Location place(room);
            atoms_.add_write(Fact::visited(room), {graph_.through(atoms_.arrived(place), Effort::action,
                                                                  task_.moves.add({{}, place})),
                                                   {.value = 1},
                                                   place});
        }
    }

    Nodes find_roots() {
        Nodes roots{
            atoms_.node({Fact::core(Fact::Core::status), Test::equal, static_cast<Value>(Status::won)})};
        std::ranges::copy(turns_.precautions(), std::back_inserter(roots));
        for (const VariableId id : world_.variables.keys()) {
            if ((relevance_.variables[id].ticks && relevance_.variables[id].relevant) ||
                id == world_.hero.stamina) {
                roots.push_back(atoms_.node({Fact::variable(id), Test::renewed}));
            }
        }
        for (const Location place : layout_.places()) {
            roots.push_back(atoms_.standing(place));
        }
        for (const ThingId thing : layout_.things()) {
            for (const auto& [property, start] : layout_.definition(thing).properties) {
                if (relevance_.properties[property].ticks && relevance_.properties[property].relevant) {
                    roots.push_back(atoms_.node({Fact::property(thing, property), Test::renewed}));
                }
            }
            // Where furniture stands can matter in ways that no condition states.
            for (const Write& write : layout_.is_portable(thing) || layout_.places_of(thing) != nullptr
                                          ? std::vector<Write>()
                                          : atoms_.writes_of(Fact::location(thing))) {
                if (write.value.location().is_room() && task_.moves[graph_.gates[write.when].move].action) {
                    roots.push_back(atoms_.node({Fact::location(thing), Test::inside, write.value.value}));
                }
            }
            if (const ActionId release = find_release(thing)) {
                task_.releases[thing] = release;
            }
        }
        return roots;
    }

    /// Of the actions that put the thing down anywhere, the one that writes least else.
    ActionId find_release(ThingId thing) {
        const auto breadth = [&](const Write& write) {
            const MoveId move = graph_.gates[write.when].move;
            const Action* action =
                task_.moves[move].action ? &task_.actions[task_.moves[move].action] : nullptr;
            const bool puts_down =
                action != nullptr && !action->second && write.value.sort == Term::Sort::here;
            return puts_down ? atoms_.writes_by(move) : std::numeric_limits<std::size_t>::max();
        };
        const std::vector<Write>& writes = atoms_.writes_of(Fact::location(thing));
        const auto best = std::ranges::min_element(writes, {}, breadth);
        const bool is_found =
            best != writes.end() && breadth(*best) != std::numeric_limits<std::size_t>::max();
        return is_found ? task_.moves[graph_.gates[best->when].move].action : ActionId();
    }

    /// Copies the nodes behind the roots into the task, and numbers them afresh.
    bool keep_what_matters() {
        Nodes renumbered;
        Nodes kept;
        const auto keep = [&](Node node) {
            renumbered.resize(std::max(renumbered.size(), graph_.gates.size()));
            if (!renumbered[node.index()]) {
                renumbered[node.index()] = Node(kept.size());
                kept.push_back(node);
            }
            return renumbered[node.index()];
        };
        std::ranges::for_each(Nodes{always, never, by_luck}, keep);
        const Nodes roots = find_roots();
        std::ranges::for_each(roots, keep);
        task_.goal = keep(roots.front());
        while (task_.gates.size() < kept.size()) {
            if (has_to_stop()) {
                return false;
            }
            const Node node = kept[task_.gates.size()];
            atoms_.connect(node);
            Gate gate = graph_.gates[node];
            std::ranges::transform(gate.inputs, gate.inputs.begin(), keep);
            if (gate.atom) {
                gate.atom = task_.atoms.add(atoms_.atoms[gate.atom]);
                task_.atom_nodes.emplace_back(task_.gates.size());
            }
            task_.gates.add(std::move(gate));
        }
        for (const auto& [place, node] : atoms_.standing_nodes) {
            if (node.index() < renumbered.size() && renumbered[node.index()]) {
                task_.standing[place] = renumbered[node.index()];
            }
        }
        return true;
    }

    Task& task_;
    const Relevance& relevance_;
    Budget& budget_;
    const Layout& layout_ = task_.layout;
    const World& world_ = layout_.world();
    std::size_t orders_ = 0;
    Graph graph_;
    Atoms atoms_{graph_, layout_};
    SymbolicTurns turns_{graph_, atoms_, layout_, relevance_};
};

} // namespace

std::unique_ptr<const Task> make_task(const World& world, const Relevance& relevance, Detail detail,
                                      Budget& budget) {
    std::size_t places = world.rooms.size();
    for (const Map& map : world.maps) {
        places += map.tiles.size();
    }
    if (places > most_places || world.copies.size() > most_things || world.rules.size() > most_rules) {
        return nullptr;
    }
    auto task = std::make_unique<Task>(world, relevance.operators);
    return TaskBuilder(*task, relevance, budget).build(detail) ? std::move(task) : nullptr;
}

} // namespace frupal::relaxed
