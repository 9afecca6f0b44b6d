#include "engine/evaluate.hpp"
#include "engine/ways.hpp"
#include "platform/overloaded.hpp"
#include "solve/reach.hpp"
#include "solve/walk_rules.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

/// Which ways a condition could go.
struct Maybe {
    bool can_hold = true;
    bool can_fail = true;
};

/// Grows the possibilities until nothing is added. Nothing is ever taken away, so it ends.
class Relaxation {
public:
    explicit Relaxation(View view)
        : view_(view), world_(view.world()), result_{Reach(view), std::vector<bool>(world_.rules.size())},
          met_(world_.definitions.size()), moved_(world_.definitions.size()),
          variables_set_(world_.variables.size()), properties_set_(world_.property_ids.size()),
          passable_(world_.terrains.size()), terrains_reached_(world_.terrains.size()),
          maps_reached_(world_.maps.size()) {}

    Possibilities run() {
        arrive(view_.here());
        meet_contents(Location::hero());
        do {
            changed_ = false;
            spread();
            for (const RuleId id : world_.rules.keys()) {
                if (could_run(id)) {
                    raise(result_.rules, id.index());
                    apply(world_.rules[id].effects);
                }
            }
        } while (changed_);
        return std::move(result_);
    }

private:
    void raise(std::vector<bool>& flags, std::size_t index) {
        changed_ = changed_ || !flags[index];
        flags[index] = true;
    }

    void arrive(Location place) {
        if (result_.reach.add(world_, place)) {
            changed_ = true;
            frontier_.push_back(place);
        }
    }

    void meet_kind(DefinitionId id) {
        const Definition& definition = world_.definitions[id];
        result_.can_win = result_.can_win || definition.win;
        for (const TerrainId terrain : definition.crosses) {
            raise(passable_, terrain.index());
        }
        for (; id; id = world_.definitions[id].parent) {
            raise(met_, id.index());
        }
    }

    void meet(ThingId thing) {
        if (!result_.reach.has(thing)) {
            raise(result_.reach.things, thing.index());
            meet_kind(view_.definition_id(thing));
            shut_.push_back(thing);
        }
    }

    void meet_contents(Location holder) {
        for (const ThingId thing : view_.contents(holder)) {
            meet(thing);
        }
    }

    bool is_moved(DefinitionId id) const {
        for (; id; id = world_.definitions[id].parent) {
            if (moved_[id.index()]) {
                return true;
            }
        }
        return false;
    }

    bool could_open(ThingId thing) const {
        const Definition& definition = view_.definition(thing);
        if (view_.has(thing, property::open) || properties_set_[property::open.index()]) {
            return true;
        }
        return definition.openable &&
               (!view_.has(thing, property::locked) || properties_set_[property::locked.index()] ||
                (definition.key && met_[definition.key.index()]));
    }

    bool could_take(const Exit& exit) const {
        const ThingId door = shut_door(view_, exit);
        // A door that can be carried off, or that a rule moves, may be gone.
        return (!exit.condition || judge(*exit.condition).can_hold) &&
               (!door || could_open(door) || is_moved(view_.definition_id(door)) ||
                !view_.has(door, property::fixed) || properties_set_[property::fixed.index()]);
    }

    bool could_enter(Location cell) const {
        const TerrainId terrain = view_.terrain_id(cell);
        return !world_.terrains[terrain].blocks || passable_[terrain.index()] || step_cost(view_, cell) ||
               std::ranges::any_of(repaints_, [&](const effect::ChangeTerrain* change) {
                   return covers(*change, cell) && (!world_.terrains[change->terrain].blocks ||
                                                    world_.terrains[change->terrain].has_vehicle);
               });
    }

    static bool covers(const effect::ChangeTerrain& change, Location cell) {
        const Point point = cell.point();
        return cell.map() == change.map && point.x >= change.first.x && point.x <= change.last.x &&
               point.y >= change.first.y && point.y <= change.last.y;
    }

    /// Returns whether every way out of the place has now been taken.
    bool leave(Location place) {
        bool all = true;
        for (const Direction direction : all_directions) {
            if (const Exit* exit = exit_from(world_, place, direction);
                exit != nullptr && exit->to.is_place()) {
                const bool open = could_take(*exit);
                arrive(open ? exit->to : Location());
                all = all && open;
            } else if (const Location cell = place.is_cell() && is_straight(direction)
                                                 ? world_.neighbour(place, direction)
                                                 : Location();
                       cell.is_cell()) {
                const bool open = could_enter(cell);
                arrive(open ? cell : Location());
                all = all && open;
                if (const ThingId obstacle = view_.first_in(cell, Kind::obstacle)) {
                    meet_contents(view_.location(obstacle));
                }
            }
        }
        return all;
    }

    void spread() {
        std::erase_if(stuck_, [this](Location place) { return leave(place); });
        while (!frontier_.empty()) {
            const Location place = frontier_.back();
            frontier_.pop_back();
            meet_contents(place);
            if (place.is_cell()) {
                raise(terrains_reached_, view_.terrain_id(place).index());
                raise(maps_reached_, place.map().index());
            }
            if (!leave(place)) {
                stuck_.push_back(place);
            }
        }
        for (const ThingId thing : std::exchange(shut_, {})) {
            const bool shows =
                !view_.is(thing, Kind::container) || view_.definition(thing).transparent || could_open(thing);
            shows ? meet_contents(Location(thing)) : shut_.push_back(thing);
        }
    }

    bool could_be_in(const Region& region) const {
        return std::visit(Overloaded{[this](Location place) { return result_.reach.has(world_, place); },
                                     [this](MapId map) -> bool { return maps_reached_[map.index()]; },
                                     [this](TerrainId terrain) {
                                         return terrains_reached_[terrain.index()] || !repaints_.empty();
                                     }},
                          region);
    }

    bool could_match(const Pattern& pattern) const {
        // Looking reaches further than hands do.
        const bool from_afar =
            world_.maps.size() > 0 && (!pattern.verb || pattern.verb == verb::named("examine"));
        const auto could_name = [&](DefinitionId kind) { return !kind || met_[kind.index()] || from_afar; };
        return (pattern.trigger != Trigger::start || view_.turn() == 0) && could_name(pattern.noun) &&
               could_name(pattern.second) && (!pattern.region || could_be_in(*pattern.region));
    }

    bool could_run(RuleId id) const {
        const Rule& rule = world_.rules[id];
        return (!rule.once || view_.get(Fact::fired(id)) == 0) &&
               std::ranges::any_of(rule.patterns, [this](const Pattern& one) { return could_match(one); }) &&
               (rule.regions.empty() ||
                std::ranges::any_of(rule.regions, [this](const Region& one) { return could_be_in(one); })) &&
               (!rule.condition || judge(*rule.condition).can_hold);
    }

    /// Whether nothing that could happen changes its value.
    bool is_fixed(const Expression& expression) const {
        return !has_part(expression, [this](const Expression& part) {
            switch (part.op) {
            case Op::constant:
            case Op::negate:
            case Op::arithmetic: return false;
            case Op::variable: {
                const auto id = part.id<VariableId>();
                return variables_set_[id.index()] || id == world_.hero.stamina || id == world_.hero.money;
            }
            default: return part.op < Op::equal || part.op > Op::at_least;
            }
        });
    }

    Maybe judge(const Expression& condition) const {
        if (condition.op == Op::invert) {
            const Maybe inner = judge(condition.operands.front());
            return {inner.can_fail, inner.can_hold};
        }
        if (condition.op == Op::all_of || condition.op == Op::any_of) {
            const bool all = condition.op == Op::all_of;
            Maybe result{all, !all};
            for (const Expression& operand : condition.operands) {
                const Maybe part = judge(operand);
                result = all ? Maybe{result.can_hold && part.can_hold, result.can_fail || part.can_fail}
                             : Maybe{result.can_hold || part.can_hold, result.can_fail && part.can_fail};
            }
            return result;
        }
        if (is_fixed(condition)) {
            const bool holds = holds_quietly(view_, condition);
            return {holds, !holds};
        }
        return {could_hold(condition)};
    }

    bool could_hold(const Expression& condition) const {
        const Expression& first = condition.operands.empty() ? condition : condition.operands.front();
        if (condition.op == Op::visited && first.op == Op::constant) {
            return result_.reach.has(world_, Location::unpack(first.value)) ||
                   holds_quietly(view_, condition);
        }
        const bool asks_if_carried = condition.op == Op::within &&
                                     condition.operands.back().op == Op::constant &&
                                     condition.operands.back().value == Location::hero().pack();
        if (!asks_if_carried || first.op != Op::definition || met_[first.id<DefinitionId>().index()]) {
            return true;
        }
        // It can still be carried unseen, inside something that is met.
        return std::ranges::any_of(view_.copies(first.id<DefinitionId>()), [this](ThingId thing) {
            ThingId holder = view_.location(thing).thing();
            while (holder && !result_.reach.has(holder)) {
                holder = view_.location(holder).thing();
            }
            return static_cast<bool>(holder);
        });
    }

    /// A rule moves it, or acts on it, so from now on it may be anywhere.
    void loosen(const Expression& what) {
        if (what.op != Op::definition) {
            return; // `noun` has been met, and `it` is dealt with by its loop.
        }
        if (!moved_[what.id<DefinitionId>().index()]) {
            raise(moved_, what.id<DefinitionId>().index());
            for (const ThingId thing : view_.copies(what.id<DefinitionId>())) {
                meet(thing);
            }
        }
    }

    void move(const Expression& what, const Expression* where) {
        loosen(what);
        if (what.op != Op::definition) {
            // It could be any thing that has been met, or one that a var or `location` names.
            const bool named =
                what.op == Op::noun || what.op == Op::second || what.op == Op::it || what.op == Op::constant;
            loosen_all(what.op != Op::constant, !named);
        }
        const bool could_be_hero =
            what.op != Op::definition && what.op != Op::noun && what.op != Op::second && what.op != Op::it;
        if (!could_be_hero || (where != nullptr && where->op == Op::here)) {
            return;
        }
        if (where != nullptr && where->op == Op::constant) {
            arrive(Location::unpack(where->value));
        } else if (where != nullptr && where->op == Op::previous) {
            arrive(view_.previous());
        } else if (where != nullptr && !std::exchange(anywhere_, true)) {
            arrive_everywhere();
        }
    }

    void loosen_all(bool moved, bool met) {
        if (moved) {
            raise(moved_, 0);
        }
        for (std::size_t index = 0; met && index < view_.thing_count(); ++index) {
            meet(ThingId(index));
        }
    }

    void arrive_everywhere() {
        for (const RoomId room : world_.rooms.keys()) {
            arrive(Location(room));
        }
        for (const MapId map : world_.maps.keys()) {
            for (int y = 0; y < world_.maps[map].height; ++y) {
                for (int x = 0; x < world_.maps[map].width; ++x) {
                    arrive(Location(map, {x, y}));
                }
            }
        }
    }

    void create(DefinitionId id) {
        if (created_.insert(id).second) {
            meet_kind(id);
            std::ranges::for_each(world_.definitions[id].contents,
                                  [this](DefinitionId inner) { create(inner); });
        }
    }

    void apply(const effect::Choose& choose) {
        for (const effect::Branch& branch : choose.branches) {
            const Maybe maybe = branch.condition ? judge(*branch.condition) : Maybe{true, false};
            if (maybe.can_hold) {
                apply(branch.effects);
            }
            if (!maybe.can_fail) {
                return;
            }
        }
    }

    void apply(const Effects& effects) {
        const Overloaded visitor{
            [this](const effect::End& end) { result_.can_win = result_.can_win || end.won; },
            [this](const effect::Set& set) {
                raise(set.target.op == Op::variable ? variables_set_ : properties_set_,
                      static_cast<std::size_t>(set.target.value));
            },
            [this](const effect::Move& one) { move(one.what, &one.where); },
            [this](const effect::Roam& roam) { move(roam.what, nullptr); },
            [this](const effect::Create& one) { create(one.definition); },
            [this](const effect::ChangeTerrain& change) {
                changed_ = repaints_.insert(&change).second || changed_;
            },
            [this](const effect::Try& attempt) {
                std::ranges::for_each(attempt.things,
                                      [this](const Expression& what) { move(what, nullptr); });
            },
            [this](const effect::Choose& choose) { apply(choose); },
            [this](const effect::ForEach& loop) {
                move(loop.what, nullptr);
                apply(loop.effects);
            },
            [](const auto&) {}};
        for (const Effect& effect : effects) {
            std::visit(visitor, effect.does);
        }
    }

    View view_;
    const World& world_;
    Possibilities result_;
    /// By definition, with its ancestors: a copy could be at hand.
    std::vector<bool> met_;
    /// By definition, covering its heirs.
    std::vector<bool> moved_;
    std::vector<bool> variables_set_;
    std::vector<bool> properties_set_;
    /// By terrain: a vehicle for it could be had.
    std::vector<bool> passable_;
    std::vector<bool> terrains_reached_;
    std::vector<bool> maps_reached_;
    std::set<const effect::ChangeTerrain*> repaints_;
    std::set<DefinitionId> created_;
    std::vector<Location> frontier_;
    /// Places with a way out, and things with contents, that are not open so far.
    std::vector<Location> stuck_;
    Things shut_;
    bool anywhere_ = false;
    bool changed_ = false;
};

} // namespace

Possibilities find_possibilities(View view) {
    return Relaxation(view).run();
}

} // namespace frupal
