#include "analysis/thing_roles.hpp"

#include <algorithm>

namespace frupal {
namespace {

using ThingRole = Relevance::ThingRole;

bool has_any(const std::set<VerbId>& verbs, std::initializer_list<VerbId> wanted) {
    return verbs.contains(VerbId()) ||
           std::ranges::any_of(wanted, [&](VerbId id) { return verbs.contains(id); });
}

bool shines(const Definition& definition) {
    return definition.properties.get(property::light) != 0;
}

bool holds_things(const Definition& definition) {
    return definition.kind == Kind::container || definition.kind == Kind::supporter ||
           !definition.contents.empty();
}

bool has_standard_use(const Definition& definition) {
    const Kind kind = definition.kind;
    return kind == Kind::tool || kind == Kind::vehicle || kind == Kind::obstacle || kind == Kind::treasure ||
           kind == Kind::food || kind == Kind::door;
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

class Judge {
public:
    Judge(const World& world, const RuleSummary& rules, const Relevance& relevance)
        : world_(world), rules_(rules), relevance_(relevance) {
        for (const Definition& definition : world.definitions) {
            if (definition.key) {
                keys_.insert(definition.key);
            }
        }
        const VariableId money = world.hero.money;
        money_is_read_ = money && relevance.variables[money].read;
        poverty_helps_ =
            can_fail({verb::named("buy"), verb::named("eat"), verb::named("drink"), verb::named("use")});
        crowding_helps_ = can_crowd();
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
        const bool doors_can_fail =
            can_fail({verb::named("go"), verb::named("enter"), verb::named("open"), verb::named("lock"),
                      verb::named("unlock"), verb::named("put"), verb::named("use")});
        keys_are_noticed_ =
            doors_can_fail || has_door_on_a_cells_exit(world) || is_named(verb::named("unlock"));
        doors_are_noticed_ =
            doors_can_fail || has_door_on_a_cells_exit(world) || rules.roams || is_named(verb::named("open"));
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
                       .useful = watched || has_standard_use(definition) || has_side_use(id),
                       .is_guarded = rules_.guard_all || inherits(id, &ThingRole::is_guarded),
                       .drifts = inherits(id, &ThingRole::drifts),
                       .is_ballast = crowding_helps_ || (poverty_helps_ && priced),
                       .best_eaten = !watched && is_best_eaten(id)});
        }
        return roles;
    }

private:
    bool is_named(VerbId verb) const { return has_any(rules_.named_verbs, {verb}); }
    bool can_fail(std::initializer_list<VerbId> verbs) const { return has_any(rules_.fallible_verbs, verbs); }

    bool can_crowd() const {
        const bool holders_fill = std::ranges::any_of(
            world_.definitions, [](const Definition& one) { return one.capacity.has_value(); });
        return ((holders_fill || world_.hero.capacity) &&
                can_fail({verb::named("put"), verb::named("use")})) ||
               (world_.hero.capacity &&
                can_fail({verb::named("take"), verb::named("buy"), verb::named("wear"), verb::named("remove"),
                          verb::named("drop"), verb::named("open"), verb::named("lock"),
                          verb::named("unlock"), verb::named("clear"), verb::named("attack")}));
    }

    bool inherits(DefinitionId id, bool ThingRole::*flag) const {
        while (id && !(relevance_.things[id].*flag)) {
            id = world_.definitions[id].parent;
        }
        return static_cast<bool>(id);
    }

    bool is_key(DefinitionId id) const {
        while (id && !keys_.contains(id)) {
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
               (definition.sight > 0 && rules_.live_verbs.contains(verb::named("examine")));
    }

    /// Stamina has no ceiling, so a meal is as good now as later, unless a rule makes a difference.
    bool is_best_eaten(DefinitionId id) const {
        return world_.definitions[id].kind == Kind::food && relevance_.stamina_is_monotone &&
               !relevance_.variables[world_.hero.stamina].assigned && !is_named(verb::named("eat")) &&
               !has_side_use(id);
    }

    const World& world_;
    const RuleSummary& rules_;
    const Relevance& relevance_;
    std::set<DefinitionId> keys_;
    bool money_is_read_ = false;
    bool poverty_helps_ = false;
    bool crowding_helps_ = false;
    bool darkness_helps_ = false;
    bool keys_are_noticed_ = false;
    bool doors_are_noticed_ = false;
};

} // namespace

Table<DefinitionId, ThingRole> find_thing_roles(const World& world, const RuleSummary& rules,
                                                const Relevance& relevance) {
    return Judge(world, rules, relevance).run();
}

} // namespace frupal
