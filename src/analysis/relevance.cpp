#include "analysis/relevance.hpp"

#include "analysis/rule_parts.hpp"
#include "analysis/rule_reader.hpp"
#include "analysis/rule_traits.hpp"
#include "analysis/thing_roles.hpp"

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

/// A walk stops only on the cells of things, and never comes back to where it began. That will not do for an
/// obstacle that can be dealt with from beside it, nor for a treasure that has to be stepped off
/// and on to.
bool needs_single_steps(const World& world) {
    return std::ranges::any_of(world.copies, [&](const Copy& copy) {
        const Definition& definition = world.definitions[copy.definition];
        const bool fixed = definition.properties.get(property::fixed) != 0;
        if (definition.kind == Kind::obstacle) {
            return !fixed || !copy.location.is_place();
        }
        const bool starts_with_hero = copy.location == world.hero.start ||
                                      copy.location == Location::hero() ||
                                      std::ranges::count(copy.places, world.hero.start) != 0;
        return definition.kind == Kind::treasure && starts_with_hero &&
               (fixed || !definition.contents.empty());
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
                read_rule(world_.rules[id], result_.rules[id]);
            }
        }
        each_place_condition(world_, [this](const Expression& condition) {
            rules_.has_conditions = rules_.has_conditions || condition.op != Op::constant;
            // A condition may pick a copy too.
            result_.picked.merge(picked_by(world_, {.condition = condition}));
        });
        judge_actions();
        judge_resources();
        result_.things = find_thing_roles(world_, rules_, result_);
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

    void read_rule(const Rule& rule, Relevance::RuleRole& role) {
        rules_.any_rule = true;
        result_.picked.merge(picked_by(world_, rule));
        const bool picky = !rule.exceptions.empty() || reads_the_action(world_, rule);
        for (const Pattern& pattern : rule.patterns) {
            read_pattern(pattern, role.acts, picky);
        }
        role.reads_extras = mentions(world_, rule, {Op::second, Op::number, Op::topic, Op::topic_has});
        for (const Pattern& pattern : rule.exceptions) {
            note_slots(pattern, true);
            role.reads_extras =
                role.reads_extras || pattern.second || pattern.number || !pattern.topic.empty();
        }
        const auto has_trigger = [&](Trigger trigger) {
            return std::ranges::count(rule.patterns, trigger, &Pattern::trigger) != 0;
        };
        if (has_trigger(Trigger::arrive)) {
            const bool reads_things =
                !rule.exceptions.empty() || mentions(world_, rule, {Op::noun, Op::second});
            arrival_reads_things_ = arrival_reads_things_ || reads_things;
            arrival_reads_action_ = arrival_reads_action_ || picky;
        }
        each_effect(rule.effects,
                    [&](const Effect& effect) { read_effect(effect, has_trigger(Trigger::each_turn)); });
    }

    void read_effect(const Effect& effect, bool each_turn) {
        const auto* move = std::get_if<effect::Move>(&effect.does);
        const auto* roam = std::get_if<effect::Roam>(&effect.does);
        if ((move != nullptr && could_be_hero(move->what)) ||
            (roam != nullptr && could_be_hero(roam->what))) {
            moves_hero_ = true;
            moves_hero_each_turn_ = moves_hero_each_turn_ || each_turn;
        }
        rules_.roams = rules_.roams || roam != nullptr;
        if (const auto* attempt = std::get_if<effect::Try>(&effect.does)) {
            rules_.live_verbs.insert(attempt->verb);
            rules_.fallible_verbs.insert(attempt->verb);
            tries_ = true;
        } else if (const auto* create = std::get_if<effect::Create>(&effect.does)) {
            // Which of several copies a name means can then depend on the action.
            creates_watched_ = creates_watched_ || is_watched(create->definition);
        } else if (const auto* set = std::get_if<effect::Set>(&effect.does)) {
            const Op op = set->value.op;
            const bool is_place =
                op == Op::constant || op == Op::here || op == Op::previous || op == Op::destination;
            result_.remembers_things =
                result_.remembers_things || (set->value.type == Type::location && !is_place);
        }
    }

    /// A world's own form may ask for a certain thing, which then has to be brought.
    void watch_slots_of(VerbId verb) {
        for (const std::size_t index : world_.verbs[verb].forms) {
            const Form& form = world_.vocabulary.forms[index];
            for (const FormPart& part : form.parts) {
                if (form.rank > 0 && part.definition) {
                    result_.things[part.definition].watched = true;
                }
            }
        }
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

    void note_guard(const Pattern& pattern) {
        if (pattern.verb && (!has_standard_effect(pattern.verb) || pattern.verb == verb::named("go"))) {
            return;
        }
        rules_.guard_all = rules_.guard_all || !pattern.noun;
        for (const DefinitionId kind : {pattern.noun, pattern.second}) {
            if (kind) {
                result_.things[kind].is_guarded = true;
            }
        }
    }

    void read_pattern(const Pattern& pattern, bool acts, bool picky) {
        note_slots(pattern, acts);
        rules_.named_verbs.insert(is_action_trigger(pattern.trigger) ? pattern.verb : verb::named("go"));
        if (pattern.trigger == Trigger::each_turn) {
            result_.time_matters = result_.time_matters || acts;
            result_.every_action = result_.every_action || (acts && picky);
        }
        if (!is_action_trigger(pattern.trigger)) {
            return;
        }
        note_guard(pattern);
        if (pattern.second) {
            verbs_with_named_second_.insert(pattern.verb);
        }
        if (!acts) {
            // Another second could slip past it: "put gem in box" is refused, but any other holder will do.
            rules_.watch_all = rules_.watch_all || (pattern.second && !pattern.noun) || picky;
            return;
        }
        rules_.live_verbs.insert(pattern.verb);
        if (pattern.trigger == Trigger::before) {
            rules_.fallible_verbs.insert(pattern.verb);
        }
        if (!pattern.verb) {
            result_.every_action = true;
            return;
        }
        watch_slots_of(pattern.verb);
        if (!pattern.noun && verb_takes(world_, pattern.verb, FormPart::Role::noun)) {
            rules_.watch_all = rules_.watch_all || picky || has_standard_effect(pattern.verb) ||
                               !verb_needs_no_noun(world_, pattern.verb);
        } else if (!pattern.second && verb_takes(world_, pattern.verb, FormPart::Role::second)) {
            verbs_with_open_second_.insert(pattern.verb);
            rules_.watch_all = rules_.watch_all || picky || pattern.verb == verb::named("put") ||
                               (!pattern.noun && !verb_needs_no_noun(world_, pattern.verb));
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
        rules_.watch_all = rules_.watch_all || (moves_hero_ && arrival_reads_things_);
        // Where one rule takes any second and another stops some, any thing may have to be brought.
        rules_.watch_all =
            rules_.watch_all || std::ranges::any_of(verbs_with_open_second_, [this](VerbId id) {
                return verbs_with_named_second_.contains(id) || verbs_with_named_second_.contains(VerbId());
            });
        const Verb& wait = world_.verbs[verb::named("wait")];
        const bool can_idle = !wait.removed && !wait.free && !rules_.live_verbs.contains(verb::named("wait"));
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
                               (moves_hero_each_turn_ && arrival_reads_action_) ||
                               (result_.time_matters && (!can_idle || creates_watched_));
    }

    void judge_resources() {
        const Hero& hero = world_.hero;
        const bool purchases_matter =
            tries_ || std::ranges::any_of(std::array{verb::named("buy"), verb::named("eat"),
                                                     verb::named("drink"), verb::named("use")},
                                          [this](VerbId id) { return rules_.live_verbs.contains(id); });
        result_.stamina_is_monotone =
            hero.stamina && hero.stamina != hero.money && !result_.variables[hero.stamina].read;
        result_.money_is_monotone = hero.money && hero.stamina != hero.money &&
                                    !result_.variables[hero.money].read && !result_.every_action &&
                                    !purchases_matter;
        result_.plain_walking = !rules_.any_rule && !rules_.has_conditions && !result_.every_action &&
                                !hero.capacity && !world_.verbs[verb::named("go")].only_replies &&
                                !world_.verbs[verb::named("take")].only_replies &&
                                !needs_single_steps(world_) && (!hero.stamina || result_.stamina_is_monotone);
    }

    const World& world_;
    bool all_;
    Relevance result_;
    RuleSummary rules_;
    std::set<VerbId> verbs_with_open_second_;
    std::set<VerbId> verbs_with_named_second_;
    bool tries_ = false;
    /// An arrival's rules see the action of the rule that moved the hero.
    bool moves_hero_ = false;
    bool moves_hero_each_turn_ = false;
    bool arrival_reads_action_ = false;
    bool arrival_reads_things_ = false;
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
