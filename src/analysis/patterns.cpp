#include "analysis/patterns.hpp"

#include "analysis/rule_parts.hpp"

#include <algorithm>
#include <map>

namespace frupal {
namespace {

using FactSet = std::set<Fact>;

/// A name with more copies than this would multiply the states too much.
constexpr std::size_t most_copies_in_a_pattern = 6;
constexpr std::size_t most_facts_in_a_pattern = 24;

class PatternLister {
public:
    PatternLister(const World& world, const Relevance& relevance) : world_(world), relevance_(relevance) {}

    std::vector<FactPattern> run() {
        for (const RuleId id : world_.rules.keys()) {
            if (relevance_.rules[id].matters) {
                read_rule(id);
            }
        }
        each_standing_condition(world_, [this](const Expression& condition) {
            add_reads(condition, {}, tested_.emplace_back());
        });
        for (const ThingId thing : world_.copies.keys()) {
            if (const DefinitionId key = world_.definitions[world_.copies[thing].definition].key) {
                FactSet& tested = tested_.emplace_back(FactSet{Fact::property(thing, property::locked)});
                add_facts({.op = Op::definition, .value = key.index()}, {}, tested);
            }
        }
        const std::vector<FactSet> groups = joined(written_);
        std::vector<FactSet> sets = groups;
        sets.insert(sets.end(), written_.begin(), written_.end());
        sets.insert(sets.end(), tested_.begin(), tested_.end());
        sort_by_contention(sets);
        for (const FactSet& tested : tested_) {
            FactSet& wider = sets.emplace_back(tested);
            for (const FactSet& group : groups) {
                if (overlap(group, tested)) {
                    wider.insert(group.begin(), group.end());
                }
            }
        }
        const std::vector<FactSet> widest = joined(sets);
        sets.insert(sets.end(), widest.begin(), widest.end());
        FactSet all;
        for (const FactSet& one : widest) {
            all.insert(one.begin(), one.end());
        }
        sets.push_back(all);
        std::set<FactSet> seen;
        std::vector<FactPattern> patterns;
        for (const FactSet& one : sets) {
            if (!one.empty() && one.size() <= most_facts_in_a_pattern && seen.insert(one).second) {
                patterns.emplace_back(one.begin(), one.end());
            }
        }
        return patterns;
    }

private:
    static bool overlap(const FactSet& one, const FactSet& other) {
        return std::ranges::any_of(other, [&](Fact fact) { return one.contains(fact); });
    }

    /// A conflict is likeliest among facts that many rules and exits want, and seldom lies in one fact alone.
    void sort_by_contention(std::vector<FactSet>& sets) const {
        std::map<Fact, std::size_t> uses;
        for (const FactSet& tested : tested_) {
            std::ranges::for_each(tested, [&](Fact fact) { ++uses[fact]; });
        }
        std::ranges::stable_sort(sets, std::greater(), [&](const FactSet& one) {
            const auto contended = std::ranges::count_if(one, [&](Fact fact) { return uses[fact] > 1; });
            return std::pair(one.size() > 1, 2 * contended - std::ssize(one));
        });
    }

    /// Sets that share a fact become one.
    static std::vector<FactSet> joined(const std::vector<FactSet>& sets) {
        std::vector<FactSet> groups;
        for (const FactSet& one : sets) {
            FactSet group = one;
            for (FactSet& other : groups) {
                if (overlap(other, one)) {
                    group.merge(std::exchange(other, {}));
                }
            }
            groups.push_back(std::move(group));
            std::erase(groups, FactSet());
        }
        return groups;
    }

    Things things_named(const Expression& what, const Rule& rule) const {
        std::vector<DefinitionId> kinds{what.op == Op::definition ? what.id<DefinitionId>() : DefinitionId()};
        for (const Pattern& pattern : rule.patterns) {
            kinds.push_back(what.op == Op::noun     ? pattern.noun
                            : what.op == Op::second ? pattern.second
                                                    : DefinitionId());
        }
        Things things;
        for (const DefinitionId kind : kinds) {
            for (const ThingId thing : kind ? world_.copies.keys() : Things()) {
                if (world_.is_a(world_.copies[thing].definition, kind) &&
                    std::ranges::count(things, thing) == 0) {
                    things.push_back(thing);
                }
            }
        }
        return things.size() <= most_copies_in_a_pattern ? things : Things();
    }

    /// What a variable or a property expression is, or where a thing is.
    void add_facts(const Expression& expression, const Rule& rule, FactSet& facts) const {
        const bool is_property = expression.op == Op::property;
        if (expression.op == Op::variable) {
            const auto id = expression.id<VariableId>();
            const Usage& usage = relevance_.variables[id];
            if (usage.relevant && !usage.is_stamp && !usage.is_timer && id != world_.hero.stamina &&
                id != world_.hero.money) {
                facts.insert(Fact::variable(id));
            }
        } else if (!is_property || relevance_.properties[expression.id<PropertyId>()].relevant) {
            for (const ThingId thing :
                 things_named(is_property ? expression.operands.front() : expression, rule)) {
                facts.insert(is_property ? Fact::property(thing, expression.id<PropertyId>())
                                         : Fact::location(thing));
            }
        }
    }

    void add_reads(const Expression& expression, const Rule& rule, FactSet& facts) const {
        add_facts(expression, rule, facts);
        if (expression.op == Op::visited && expression.operands.front().op == Op::constant) {
            if (const RoomId room = Location::unpack(expression.operands.front().value).room()) {
                facts.insert(Fact::visited(room));
            }
        }
        for (const Expression& operand :
             expression.op != Op::property ? std::span(expression.operands) : std::span<const Expression>()) {
            add_reads(operand, rule, facts);
        }
    }

    void read_rule(RuleId id) {
        const Rule& rule = world_.rules[id];
        FactSet& written = written_.emplace_back();
        FactSet& tested = tested_.emplace_back();
        if (rule.once) {
            written.insert(Fact::fired(id));
        }
        if (rule.condition) {
            add_reads(*rule.condition, rule, tested);
        }
        for (const Guard& guard : relevance_.operators.rules[id].guards) {
            add_reads(*guard.test, rule, tested);
        }
        add_facts({.op = Op::noun}, rule, tested);
        add_facts({.op = Op::second}, rule, tested);
        for (const Pattern& pattern : rule.patterns) {
            // The state that its verb sets changes in the same turn.
            if (relevance_.operators.is(pattern.verb, OperatorForm::toggle)) {
                const PropertyId state = relevance_.operators.verbs[pattern.verb].effects.front().property;
                add_facts({.op = Op::property, .value = state.index(), .operands = {{.op = Op::noun}}}, rule,
                          written);
            }
        }
        each_effect(world_, rule.effects, [&](const Effect& effect) {
            if (const auto* set = std::get_if<effect::Set>(&effect.does)) {
                add_facts(set->target, rule, written);
            } else if (const auto* move = std::get_if<effect::Move>(&effect.does)) {
                add_facts(move->what, rule, written);
            }
        });
        tested.insert(written.begin(), written.end());
    }

    const World& world_;
    const Relevance& relevance_;
    /// By rule.
    std::vector<FactSet> written_;
    /// By rule, with what it writes; and by exit, dark room or lock.
    std::vector<FactSet> tested_;
};

} // namespace

std::vector<FactPattern> list_patterns(const World& world, const Relevance& relevance) {
    return PatternLister(world, relevance).run();
}

} // namespace frupal
