#include "analysis/thing_roles.hpp"

#include <algorithm>

namespace frupal {
namespace {

using ThingRole = Relevance::ThingRole;

bool shines(const Definition& definition) {
    return definition.properties.get(property::light) != 0;
}

bool holds_things(const Definition& definition) {
    return definition.kind == Kind::container || definition.kind == Kind::supporter ||
           !definition.contents.empty();
}

/// The hero can walk across a cell with an exit only while a door keeps that exit shut.
bool has_door_on_a_cells_exit(const World& world) {
    const bool has_doors = std::ranges::any_of(world.copies, [&](const Copy& copy) {
        return world.definitions[copy.definition].kind == Kind::door;
    });
    const auto may_be_shut = [&](const auto& entry) {
        return entry.second.door || entry.second.to.is_cell();
    };
    return has_doors && std::ranges::any_of(world.maps, [&](const Map& map) {
               return std::ranges::any_of(map.exits, may_be_shut);
           });
}

class ThingClassifier {
public:
    ThingClassifier(const World& world, const RuleSummary& rules, const Relevance& relevance)
        : world_(world), rules_(rules), relevance_(relevance), operators_(relevance.operators) {
        for (const Definition& definition : world.definitions) {
            if (definition.key) {
                keys_.insert(definition.key);
            }
            for (const auto& [goods, price] : definition.buys) {
                goods_.insert(goods);
            }
        }
        const VariableId money = world.hero.money;
        money_is_read_ = money && relevance.variables[money].read;
        poverty_helps_ = can_lack(Resource::money);
        crowding_helps_ = can_crowd();
        looks_afar_ = has_any(rules.live_verbs,
                              [](const Operator& op) { return op.mechanic->range == Range::distance; });
        names_meals_ =
            has_any(rules.named_verbs, [](const Operator& op) { return op.form == OperatorForm::meal; });
        const bool money_can_wait =
            money_is_read_ || poverty_helps_ || (money && relevance.variables[money].assigned);
        // In the dark, treasure is not collected.
        darkness_helps_ =
            relevance.lit ||
            (std::ranges::any_of(world.rooms, [](const Room& room) { return room.dark.has_value(); }) &&
             std::ranges::any_of(world.definitions.keys(), [&](DefinitionId id) {
                 const Definition& one = world.definitions[id];
                 return one.kind == Kind::treasure && (one.worth < 0 || (one.worth > 0 && money_can_wait) ||
                                                       inherits(id, &ThingRole::watched) || has_side_use(id));
             }));
        const bool doors_matter = can_lack(Resource::key) || has_door_on_a_cells_exit(world);
        keys_are_noticed_ = doors_matter || names_a_verb_giving({Trait::locked, false});
        doors_are_noticed_ = doors_matter || rules.roams || names_a_verb_giving({Trait::open});
    }

    Table<DefinitionId, ThingRole> run() const {
        // A holder can hide or carry off whatever is watched.
        const bool holders_are_watched =
            std::ranges::any_of(world_.definitions.keys(), [this](DefinitionId id) {
                return relevance_.things[id].watched || is_worth_hiding(id);
            });
        Table<DefinitionId, ThingRole> roles;
        for (const DefinitionId id : world_.definitions.keys()) {
            const Definition& definition = world_.definitions[id];
            const bool priced = definition.properties.find(property::price).has_value();
            const bool watched = rules_.watch_all || relevance_.every_action ||
                                 inherits(id, &ThingRole::watched) ||
                                 (holders_are_watched && holds_things(definition)) || is_worth_hiding(id) ||
                                 is_noticed(definition) || (money_is_read_ && priced);
            roles.add({.watched = watched,
                       .useful = watched || has_standard_use(definition) || has_side_use(id) ||
                                 is_among(id, goods_),
                       .is_guarded = rules_.guard_all || inherits(id, &ThingRole::is_guarded),
                       .drifts = inherits(id, &ThingRole::drifts),
                       .is_ballast = crowding_helps_ || (poverty_helps_ && priced),
                       .best_eaten = !watched && is_best_eaten(id)});
        }
        return roles;
    }

private:
    template <class Test>
    bool has_any(const std::set<VerbId>& verbs, const Test& test) const {
        return std::ranges::any_of(verbs, [&](VerbId id) { return !id || test(operators_.verbs[id]); });
    }

    bool names_a_verb_giving(Atom atom) const {
        return has_any(rules_.named_verbs, [atom](const Operator& op) { return op.gives(atom); });
    }

    /// Whether an action could usefully fail for lack of this.
    bool can_lack(Resource resource) const {
        return has_any(rules_.fallible_verbs,
                       [resource](const Operator& op) { return op.resources.contains(resource); });
    }

    bool can_crowd() const {
        const bool holders_fill = std::ranges::any_of(
            world_.definitions, [](const Definition& one) { return one.capacity.has_value(); });
        return (holders_fill && can_lack(Resource::room_in_second)) ||
               (world_.hero.capacity && can_lack(Resource::room_in_hands));
    }

    bool has_standard_use(const Definition& thing) const {
        const auto may_use_it = [&](VerbId verb) {
            return operators_.verbs[verb].applies_to(thing) ||
                   operators_.verbs[verb].mechanic->accepts != nullptr;
        };
        // These four kinds take part in a step without being the noun of any verb.
        return thing.enterable || thing.kind == Kind::tool || thing.kind == Kind::vehicle ||
               thing.kind == Kind::treasure || thing.kind == Kind::door ||
               operators_.applies(OperatorForm::meal, thing) ||
               operators_.applies(OperatorForm::clearing, thing) ||
               std::ranges::any_of(operators_.general, may_use_it);
    }

    bool inherits(DefinitionId id, bool ThingRole::*flag) const {
        while (id && !(relevance_.things[id].*flag)) {
            id = world_.definitions[id].parent;
        }
        return static_cast<bool>(id);
    }

    bool is_key(DefinitionId id) const { return is_among(id, keys_); }

    bool is_among(DefinitionId id, const std::set<DefinitionId>& kinds) const {
        while (id && !kinds.contains(id)) {
            id = world_.definitions[id].parent;
        }
        return static_cast<bool>(id);
    }

    /// A use that a thing of any kind can have.
    bool has_side_use(DefinitionId id) const {
        return is_key(id) || shines(world_.definitions[id]) || holds_things(world_.definitions[id]);
    }

    /// It works by itself while it is in the open, and that may be unwelcome.
    bool is_worth_hiding(DefinitionId id) const {
        return (darkness_helps_ && shines(world_.definitions[id])) || (keys_are_noticed_ && is_key(id));
    }

    /// The standard behaviours use it by themselves, in ways that a rule or a condition can notice.
    bool is_noticed(const Definition& definition) const {
        const bool changes_ways =
            definition.kind == Kind::vehicle ||
            (definition.kind == Kind::obstacle && definition.properties.get(property::fixed) == 0);
        return (definition.kind == Kind::door && doors_are_noticed_) ||
               (changes_ways && (rules_.any_rule || rules_.has_conditions)) ||
               (definition.sight > 0 && looks_afar_);
    }

    /// Stamina has no ceiling, so a meal is as good now as later, unless a rule makes a difference.
    bool is_best_eaten(DefinitionId id) const {
        return operators_.applies(OperatorForm::meal, world_.definitions[id]) &&
               relevance_.stamina_is_monotone && !relevance_.variables[world_.hero.stamina].assigned &&
               !names_meals_ && !has_side_use(id);
    }

    const World& world_;
    const RuleSummary& rules_;
    const Relevance& relevance_;
    const Operators& operators_;
    std::set<DefinitionId> keys_;
    /// What somebody buys.
    std::set<DefinitionId> goods_;
    bool money_is_read_ = false;
    bool looks_afar_ = false;
    bool names_meals_ = false;
    bool poverty_helps_ = false;
    bool crowding_helps_ = false;
    bool darkness_helps_ = false;
    bool keys_are_noticed_ = false;
    bool doors_are_noticed_ = false;
};

} // namespace

Table<DefinitionId, ThingRole> find_thing_roles(const World& world, const RuleSummary& rules,
                                                const Relevance& relevance) {
    return ThingClassifier(world, rules, relevance).run();
}

} // namespace frupal
