#include "solve/relevance.hpp"

#include "solve/rule_reader.hpp"
#include "solve/walk_rules.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool verb_takes(const World& world, VerbId verb, FormPart::Role role) {
    return std::ranges::any_of(world.verbs[verb].forms, [&](std::size_t form) {
        return std::ranges::count(world.vocabulary.forms[form].parts, role, &FormPart::role) != 0;
    });
}

bool verb_needs_no_noun(const World& world, VerbId verb) {
    return std::ranges::any_of(world.verbs[verb].forms, [&](std::size_t form) {
        return std::ranges::none_of(world.vocabulary.forms[form].parts, &FormPart::is_thing);
    });
}

class Analysis {
public:
    Analysis(const World& world, bool all) : world_(world), all_(all) {}

    Relevance run() {
        start();
        trace_rules(world_, all_, result_);
        for (const RuleId id : world_.rules.keys()) {
            if (result_.rules[id].matters) {
                read_rule(world_.rules[id], result_.rules[id].acts);
            }
        }
        judge_actions();
        judge_things();
        judge_resources();
        return std::move(result_);
    }

private:
    void start() {
        result_.is_exact = all_;
        const Usage blank{.relevant = all_, .read = all_, .exact = all_};
        for (const VariableId id : world_.variables.keys()) {
            result_.variables.add(blank);
            if (id == world_.hero.stamina || id == world_.hero.money) {
                result_.variables[id].relevant = result_.variables[id].exact = true;
            }
        }
        for (const PropertyId id : world_.property_ids.keys()) {
            result_.properties.add(id.index() < property::ids.size() ? Usage{.relevant = true, .exact = true}
                                                                     : blank);
        }
        result_.turn.grows = result_.turn.ticks = true;
        std::ranges::for_each(world_.rules, [this](const Rule&) { result_.rules.add({}); });
        std::ranges::for_each(world_.definitions, [this](const Definition&) { result_.things.add({}); });
    }

    void read_rule(const Rule& rule, bool acts) {
        any_rule_ = true;
        const bool picky = !rule.exceptions.empty() || reads_the_action(world_, rule);
        for (const Pattern& pattern : rule.patterns) {
            read_pattern(pattern, acts, picky);
        }
        for (const Pattern& pattern : rule.exceptions) {
            note_slots(pattern, true);
        }
        each_effect(rule.effects, [this](const Effect& effect) {
            if (const auto* attempt = std::get_if<effect::Try>(&effect.does)) {
                live_verbs_.insert(attempt->verb);
                tries_ = true;
            } else if (const auto* create = std::get_if<effect::Create>(&effect.does)) {
                // Which of several copies a name means can then depend on the action.
                creates_watched_ = creates_watched_ || is_watched(create->definition);
            }
            roams_ = roams_ || std::holds_alternative<effect::Roam>(effect.does);
        });
    }

    void note_slots(const Pattern& pattern, bool watch) {
        for (const DefinitionId kind : {pattern.noun, pattern.second}) {
            if (kind && watch) {
                result_.things[kind].watched = true;
            }
        }
        if (pattern.number && std::abs(*pattern.number) < std::numeric_limits<Value>::max()) {
            result_.numbers.insert({*pattern.number, *pattern.number + 1});
        }
        if (!pattern.topic.empty()) {
            result_.topics.insert(pattern.topic);
        }
    }

    void read_pattern(const Pattern& pattern, bool acts, bool picky) {
        note_slots(pattern, acts);
        named_verbs_.insert(is_action_trigger(pattern.trigger) ? pattern.verb : verb::named("go"));
        if (pattern.trigger == Trigger::each_turn) {
            result_.time_matters = result_.time_matters || acts;
            result_.every_action = result_.every_action || (acts && picky);
        }
        if (!is_action_trigger(pattern.trigger)) {
            return;
        }
        if (!acts) {
            // Another second could slip past it: "put gem in box" is refused, but any other holder will do.
            watch_all_ = watch_all_ || (pattern.second && !pattern.noun) || picky;
            return;
        }
        live_verbs_.insert(pattern.verb);
        if (!pattern.verb) {
            result_.every_action = true;
        } else if (!pattern.noun && verb_takes(world_, pattern.verb, FormPart::Role::noun)) {
            watch_all_ = watch_all_ || picky || has_standard_effect(pattern.verb) ||
                         !verb_needs_no_noun(world_, pattern.verb);
        } else if (!pattern.second && verb_takes(world_, pattern.verb, FormPart::Role::second)) {
            watch_all_ = watch_all_ || picky || pattern.verb == verb::named("put");
        }
    }

    bool is_watched(DefinitionId id) const {
        for (; id; id = world_.definitions[id].parent) {
            if (result_.things[id].watched) {
                return true;
            }
        }
        return false;
    }

    bool any_effect(const std::function<bool(const Effect&)>& test) const {
        bool found = false;
        for (const Rule& rule : world_.rules) {
            each_effect(rule.effects, [&](const Effect& effect) { found = found || test(effect); });
        }
        return found;
    }

    /// False of `buy` where nothing can have a price, and of `clear` where there can be no obstacle.
    bool has_any_use(VerbId id) const {
        if (id == verb::named("buy")) {
            const auto has_price = [](const Definition& one) {
                return bool(one.properties.find(property::price));
            };
            return std::ranges::any_of(world_.definitions, has_price) || any_effect([](const Effect& effect) {
                       const auto* set = std::get_if<effect::Set>(&effect.does);
                       return set != nullptr && set->target.op == Op::property &&
                              set->target.id<PropertyId>() == property::price;
                   });
        }
        const auto is_obstacle = [this](DefinitionId one) {
            return world_.definitions[one].kind == Kind::obstacle;
        };
        return id != verb::named("clear") ||
               std::ranges::any_of(world_.copies, is_obstacle, &Copy::definition) ||
               any_effect([&](const Effect& effect) {
                   const auto* create = std::get_if<effect::Create>(&effect.does);
                   return create != nullptr && is_obstacle(create->definition);
               });
    }

    void judge_actions() {
        result_.time_matters = result_.time_matters || result_.turn.relevant || result_.luck;
        const Verb& wait = world_.verbs[verb::named("wait")];
        const bool can_idle = !wait.removed && !wait.free && !live_verbs_.contains(verb::named("wait"));
        // With a standard verb gone, another may still imply it.
        bool crippled = false;
        for (std::size_t index = 0; index < verb::ids.size(); ++index) {
            const VerbId id(index);
            const bool is_implied =
                id == verb::named("go") || id == verb::named("take") || id == verb::named("buy") ||
                id == verb::named("clear") || id == verb::named("open") || id == verb::named("unlock") ||
                id == verb::named("close") || id == verb::named("remove") || id == verb::named("eat");
            crippled = crippled || (is_implied && world_.verbs[id].removed && has_any_use(id)) ||
                       (has_standard_effect(id) && world_.verbs[id].free && result_.time_matters);
        }
        result_.every_action = result_.every_action || all_ || crippled ||
                               (result_.time_matters && (!can_idle || creates_watched_));
    }

    bool is_useful(DefinitionId id, const std::vector<DefinitionId>& keys) const {
        const Definition& definition = world_.definitions[id];
        const Kind kind = definition.kind;
        return std::ranges::any_of(keys, [&](DefinitionId key) { return world_.is_a(id, key); }) ||
               kind == Kind::tool || kind == Kind::vehicle || kind == Kind::obstacle ||
               kind == Kind::treasure || kind == Kind::food || kind == Kind::container ||
               kind == Kind::supporter || kind == Kind::door ||
               definition.properties.get(property::light) != 0;
    }

    /// Things that the standard behaviours use by themselves, in ways that some rule can notice.
    bool is_noticed(const Definition& definition, bool is_key) const {
        const auto is_named = [&](VerbId id) {
            return named_verbs_.contains(id) || named_verbs_.contains(VerbId());
        };
        const bool cursed_treasure =
            std::ranges::any_of(world_.definitions, [](const Definition& one) { return one.worth < 0; });
        return (definition.properties.get(property::light) != 0 &&
                (result_.lit || cursed_treasure ||
                 result_.things[DefinitionId(static_cast<std::size_t>(Kind::treasure))].watched)) ||
               (is_key && (is_named(verb::named("unlock")) || tries_)) ||
               (definition.kind == Kind::door && (roams_ || is_named(verb::named("open")))) ||
               (definition.kind == Kind::vehicle && any_rule_) ||
               (definition.sight > 0 && live_verbs_.contains(verb::named("examine")));
    }

    void judge_things() {
        std::vector<DefinitionId> keys;
        for (const Definition& definition : world_.definitions) {
            if (definition.key && std::ranges::count(keys, definition.key) == 0) {
                keys.push_back(definition.key);
            }
        }
        const bool money_is_read = world_.hero.money && result_.variables[world_.hero.money].read;
        const bool anything_watched = std::ranges::any_of(result_.things, &Relevance::ThingRole::watched);
        Table<DefinitionId, Relevance::ThingRole> roles;
        for (const DefinitionId id : world_.definitions.keys()) {
            const Definition& definition = world_.definitions[id];
            const bool holds = definition.kind == Kind::container || definition.kind == Kind::supporter;
            const bool is_key =
                std::ranges::any_of(keys, [&](DefinitionId key) { return world_.is_a(id, key); });
            const bool watched = watch_all_ || result_.every_action || is_watched(id) ||
                                 (holds && anything_watched) ||
                                 ((any_rule_ || has_conditions()) && is_noticed(definition, is_key)) ||
                                 (money_is_read && definition.properties.find(property::price));
            bool drifts = false;
            for (DefinitionId kind = id; kind; kind = world_.definitions[kind].parent) {
                drifts = drifts || result_.things[kind].drifts;
            }
            roles.add({watched, watched || is_useful(id, keys), drifts});
        }
        result_.things = std::move(roles);
    }

    bool has_conditions() {
        if (!has_conditions_) {
            has_conditions_ = false;
            each_place_condition(world_, [this](const Expression& condition) {
                has_conditions_ = *has_conditions_ || condition.op != Op::constant;
            });
        }
        return *has_conditions_;
    }

    void judge_resources() {
        const Hero& hero = world_.hero;
        const bool purchases_matter =
            tries_ || std::ranges::any_of(std::array{verb::named("buy"), verb::named("eat"),
                                                     verb::named("drink"), verb::named("use")},
                                          [this](VerbId id) { return live_verbs_.contains(id); });
        result_.stamina_is_monotone =
            hero.stamina && hero.stamina != hero.money && !result_.variables[hero.stamina].read;
        result_.money_is_monotone = hero.money && hero.stamina != hero.money &&
                                    !result_.variables[hero.money].read && !result_.every_action &&
                                    !purchases_matter;
        result_.plain_walking = !any_rule_ && !has_conditions() && !result_.every_action && !hero.capacity &&
                                !world_.verbs[verb::named("go")].only_replies &&
                                (!hero.stamina || result_.stamina_is_monotone);
    }

    const World& world_;
    bool all_;
    Relevance result_;
    /// The verbs of the rules that matter, and of those that act.
    std::set<VerbId> named_verbs_;
    std::set<VerbId> live_verbs_;
    std::optional<bool> has_conditions_;
    bool any_rule_ = false;
    bool watch_all_ = false;
    bool roams_ = false;
    bool tries_ = false;
    bool creates_watched_ = false;
};

} // namespace

Value Usage::canonical(Value value) const {
    if (exact || (grows && shrinks)) {
        return value;
    }
    if (grows && value > greatest) {
        return greatest + 1 + (value - greatest - 1) % period;
    }
    return shrinks && value < least ? least - 1 + (value - least + 1) % period : value;
}

Relevance find_relevance(const World& world) {
    return Analysis(world, false).run();
}

Relevance without_reductions(const World& world) {
    return Analysis(world, true).run();
}

} // namespace frupal
