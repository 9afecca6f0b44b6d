#include "analysis/rule_reader.hpp"

#include "analysis/rule_parts.hpp"
#include "analysis/rule_traits.hpp"
#include "analysis/turn_offset.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace frupal {
namespace {

constexpr Value longest_period = 100'000;
/// Constants beyond this are so near to overflow that nothing is gained by reasoning about them.
constexpr Value largest_bound = Value{1} << 60;

bool is_comparison(Op op) {
    return op >= Op::equal && op <= Op::at_least;
}

bool is_random(const Expression& expression) {
    return expression.op == Op::chance || expression.op == Op::random;
}

bool multiplies_or_divides(const Expression& expression) {
    for (std::size_t index = 0; index < expression.operators.size(); ++index) {
        const Expression& right = expression.operands[index + 1];
        const bool by_constant = right.op == Op::constant && right.value > 0;
        const char sign = expression.operators[index];
        if (sign == '*' || ((sign == '/' || sign == '%') && !by_constant)) {
            return true;
        }
    }
    return false;
}

class RuleReader {
public:
    RuleReader(const World& world, bool all, Relevance& relevance)
        : world_(world), all_(all), relevance_(relevance) {}

    void run() {
        each_standing_condition(world_, [this](const Expression& condition) { read(condition); });
        each_text_of_a_turn(world_, [this](const Expression& shown) {
            if (all_ || has_side_effect(shown)) {
                read(shown);
            }
        });
        for (const Operator& op : relevance_.operators.verbs) {
            if (!op.effects.empty() || op.purpose != VerbPurpose::none) {
                add_live_verb(op.verb);
            }
        }
        std::size_t before = 0;
        do {
            before = found_;
            for (const RuleId id : world_.rules.keys()) {
                trace(id);
            }
            if (heeds_topics_) {
                each_topic_condition(world_, [this](const Expression& condition) { read(condition); });
            }
        } while (found_ != before);
        settle_stamps();
    }

private:
    /// One stamp that is used in any other way keeps the turn exact, and with it every stamp.
    void settle_stamps() {
        Usage& turn = relevance_.turn;
        Value& greatest = relevance_.greatest_stamp_constant;
        for (const VariableId id : world_.variables.keys()) {
            if (relevance_.variables[id].is_stamp) {
                greatest = std::max(greatest, world_.variables[id].start);
            }
        }
        const auto note_starts = [&](const auto& owner) {
            for (const auto& [id, start] : owner.properties) {
                greatest = relevance_.properties[id].is_stamp ? std::max(greatest, start) : greatest;
            }
        };
        std::ranges::for_each(world_.definitions, note_starts);
        std::ranges::for_each(world_.rooms, note_starts);
        for (Usage* stamp : stamps_) {
            const std::optional<Value> assigned = greatest_assigned_.try_emplace(stamp, 0).first->second;
            greatest = std::max({greatest, stamp->greatest, assigned.value_or(0)});
            turn.exact |= stamp->exact || stamp->period != 1 || !assigned || greatest > largest_bound;
        }
        for (Usage* stamp : stamps_) {
            stamp->exact = turn.exact;
        }
        if (!stamps_.empty() && !turn.exact) {
            turn.greatest = std::max(turn.greatest, greatest + relevance_.stamp_lifetime + 1);
        }
    }

    void note_stamp(Usage& usage, Value lifetime) {
        usage.is_stamp = true;
        stamps_.insert(&usage);
        relevance_.stamp_lifetime = std::max(relevance_.stamp_lifetime, lifetime);
        note_read({}, relevance_.turn);
    }

    /// Returns false unless it is like `due = turn + 2`.
    bool read_stamping(const effect::Set& set) {
        Usage& usage = *usage_of(set.target);
        const std::optional<Value> offset = set.operation == '=' ? offset_from_turn(set.value) : std::nullopt;
        if (usage.is_timer) {
            // A turn that has passed could be mistaken for `unscheduled`, and that depends on its number.
            if (!offset || *offset < 0) {
                return false;
            }
            each_part(set.value, [this](const Expression& part) { note_word(part); });
            return true;
        }
        if (!offset) {
            std::optional<Value>& greatest = greatest_assigned_.try_emplace(&usage, 0).first->second;
            const bool is_constant = greatest && set.operation == '=' && set.value.op == Op::constant;
            greatest = is_constant ? std::optional(std::max(*greatest, set.value.value)) : std::nullopt;
            return false;
        }
        note_stamp(usage, -*offset);
        each_part(set.value, [this](const Expression& part) { note_word(part); });
        return true;
    }

    /// Returns false unless it is like `turn == rung + 1`.
    bool read_age_test(const Expression& comparison) {
        const std::optional<AgeTest> test = as_age_test(comparison);
        if (test) {
            note_read(*test->stamp, *usage_of(*test->stamp));
            note_stamp(*usage_of(*test->stamp), test->age);
        }
        return test.has_value();
    }

    void raise(bool& flag) {
        found_ += flag ? 0 : 1;
        flag = true;
    }

    Usage* usage_of(const Expression& expression) {
        switch (expression.op) {
        case Op::variable: return &relevance_.variables[expression.id<VariableId>()];
        case Op::property: return &relevance_.properties[expression.id<PropertyId>()];
        case Op::turn: return &relevance_.turn;
        default: return nullptr;
        }
    }

    /// It could fail and so undo the turn, or advance a random generator that matters.
    bool has_side_effect(const Expression& expression) const {
        return has_part(expression, [this](const Expression& part) {
            return (multiplies_or_divides(part) && !timer_counted_by(world_, part)) ||
                   (relevance_.luck && is_random(part));
        });
    }

    bool acts(const Effect& effect) {
        bool result = all_;
        each_expression(world_, effect, [&](const Expression& expression) {
            result = result || has_side_effect(expression);
        });
        if (const auto* set = std::get_if<effect::Set>(&effect.does)) {
            return result || usage_of(set->target)->relevant;
        }
        const auto& does = effect.does;
        return result ||
               !(std::holds_alternative<effect::Say>(does) || std::holds_alternative<effect::Refuse>(does) ||
                 std::holds_alternative<effect::Choose>(does) ||
                 std::holds_alternative<effect::ForEach>(does));
    }

    bool any_effect(const Effects& effects, bool counting_refusals) {
        bool found = false;
        // A call acts in any case, since it can go too deep and undo the turn.
        each_effect(effects, [&](const Effect& effect) {
            found = found || acts(effect) ||
                    (counting_refusals && std::holds_alternative<effect::Refuse>(effect.does));
        });
        return found;
    }

    /// Whether stopping the action that a pattern matches could stop something that matters.
    bool is_worth_stopping(const Pattern& pattern) const {
        if (!is_action_trigger(pattern.trigger)) {
            return pattern.trigger == Trigger::arrive;
        }
        return relevance_.operators.has_effect(pattern.verb) || live_verbs_.contains(pattern.verb) ||
               live_verbs_.contains(VerbId());
    }

    /// Its success depends on that of the actions that it implies, even those with no effect.
    void add_live_verb(VerbId verb) {
        if (live_verbs_.insert(verb).second) {
            ++found_;
            for (const VerbId implied :
                 verb ? relevance_.operators.verbs[verb].performs : std::vector<VerbId>()) {
                add_live_verb(implied);
            }
        }
    }

    /// Something depends on whether the verb succeeds, and so perhaps on whether a topic is open.
    void note_observed(VerbId verb) {
        const Operators& operators = relevance_.operators;
        if (!verb ||
            (operators.is(verb, OperatorForm::idle) && operators.verbs[verb].mechanic->applies != nullptr)) {
            raise(heeds_topics_);
        }
    }

    /// The rule that stands for a person's topics picks just one. Each is raised by itself in any case, so
    /// they need not be combined with each other.
    void note_raised_topics(const Rule& rule) {
        const bool is_of_topics = rule.is_derived && rule.patterns.front().trigger == Trigger::after;
        const auto* choose = is_of_topics ? std::get_if<effect::Choose>(&rule.effects.front().does) : nullptr;
        for (const effect::Branch& branch :
             choose != nullptr ? std::span(choose->branches) : std::span<const effect::Branch>()) {
            if (const auto& test = branch.condition) {
                raised_topics_.insert(test->op == Op::all_of ? &test->operands.front() : &*test);
            }
        }
    }

    void trace(RuleId id) {
        const Rule& rule = world_.rules[id];
        Relevance::RuleRole& role = relevance_.rules[id];
        const bool replaces = !rule.patterns.empty() && rule.patterns.front().trigger == Trigger::instead;
        // A `once` rule that matters also changes the state, because running uses it up.
        if (any_effect(rule.effects, false) || (rule.condition && has_side_effect(*rule.condition)) ||
            (rule.once && role.matters)) {
            raise(role.acts);
            for (const Pattern& pattern : rule.patterns) {
                if (is_action_trigger(pattern.trigger)) {
                    add_live_verb(pattern.verb);
                }
                if (pattern.trigger == Trigger::after && !rule.is_derived) {
                    note_observed(pattern.verb);
                }
            }
        }
        if (!role.acts && !((replaces || any_effect(rule.effects, true)) &&
                            std::ranges::any_of(rule.patterns, [this](const Pattern& one) {
                                return is_worth_stopping(one);
                            }))) {
            return;
        }
        raise(role.matters);
        note_raised_topics(rule);
        if (rule.condition) {
            read(*rule.condition);
        }
        const bool each_turn = std::ranges::any_of(rule.patterns, [](const Pattern& pattern) {
            return pattern.trigger == Trigger::each_turn ||
                   (is_action_trigger(pattern.trigger) && !pattern.verb && !pattern.noun);
        });
        each_effect(world_, rule.effects, [&](const Effect& effect) { trace(effect, each_turn); });
    }

    void trace(const Effect& effect, bool each_turn) {
        const auto* choose = std::get_if<effect::Choose>(&effect.does);
        const auto* loop = std::get_if<effect::ForEach>(&effect.does);
        const bool guards =
            (loop != nullptr && any_effect(loop->effects, true)) ||
            (choose != nullptr && std::ranges::any_of(choose->branches, [this](const effect::Branch& branch) {
                 return any_effect(branch.effects, true);
             }));
        if (!guards && !acts(effect)) {
            return;
        }
        // An ending's text has no bearing on whether the game ends.
        const bool only_words = std::holds_alternative<effect::End>(effect.does);
        const auto* set = std::get_if<effect::Set>(&effect.does);
        const Expression* stamped = set != nullptr && read_stamping(*set) ? &set->value : nullptr;
        each_expression(world_, effect, [&](const Expression& expression) {
            if (&expression != stamped && (!only_words || all_ || has_side_effect(expression))) {
                read(expression);
            }
        });
        if (set != nullptr) {
            note_write(*set, each_turn);
        } else if (const auto* attempt = std::get_if<effect::Try>(&effect.does)) {
            // Whether it is refused decides whether the rest of the rule runs.
            add_live_verb(attempt->verb);
            note_observed(attempt->verb);
        } else if (const auto* roam = std::get_if<effect::Roam>(&effect.does)) {
            if (!roam->goal && !roam->direction) {
                raise(relevance_.luck);
            }
            note_drift(roam->what, each_turn);
        } else if (const auto* move = std::get_if<effect::Move>(&effect.does)) {
            note_drift(move->what, each_turn && move->where.op != Op::constant);
        }
    }

    void note_drift(const Expression& what, bool each_turn) {
        if (each_turn && what.op == Op::definition) {
            relevance_.things[what.id<DefinitionId>()].drifts = true;
        }
    }

    void note_write(const effect::Set& set, bool each_turn) {
        Usage& usage = *usage_of(set.target);
        if (set.operation == '=') {
            usage.assigned = true;
            usage.ticks =
                usage.ticks || (each_turn && set.value.type != Type::truth && set.value.op != Op::constant);
            return;
        }
        usage.ticks = usage.ticks || each_turn;
        const bool known = set.value.op == Op::constant;
        usage.grows = usage.grows || !known || (set.value.value > 0) == (set.operation == '+');
        usage.shrinks = usage.shrinks || !known || (set.value.value > 0) != (set.operation == '+');
    }

    /// Notes that `side` is compared with a constant. Returns false if it is no stat, var, state or number.
    bool read_against(const Expression& side, Value constant) {
        if (constant > largest_bound || constant < -largest_bound) {
            return false;
        }
        if (side.op == Op::number) {
            relevance_.numbers.insert({constant - 1, constant, constant + 1});
            return true;
        }
        Usage* usage = side.type == Type::number ? usage_of(side) : nullptr;
        if (usage != nullptr) {
            note_read(side, *usage);
            usage->least = std::min(usage->least, constant);
            usage->greatest = std::max(usage->greatest, constant);
        }
        return usage != nullptr;
    }

    bool read_modulo(const Expression& expression) {
        Usage* usage = expression.operators == "%" ? usage_of(expression.operands.front()) : nullptr;
        const Expression& divisor = expression.operands.back();
        if (usage == nullptr || divisor.op != Op::constant || divisor.value < 1 ||
            divisor.value > longest_period || std::lcm(usage->period, divisor.value) > longest_period) {
            return false;
        }
        note_read(expression.operands.front(), *usage);
        usage->period = std::lcm(usage->period, divisor.value);
        return true;
    }

    void note_read(const Expression& expression, Usage& usage) {
        raise(usage.relevant);
        usage.read = true;
        relevance_.keeps_strings |= expression.type == Type::text;
        for (const Expression& owner : expression.operands) {
            read(owner);
        }
    }

    void read(const Expression& expression) {
        // A timer is only ever set against `unscheduled` or the turn, and neither tells what turn it is.
        for (const Expression& operand : expression.operands) {
            if (is_a_timer(world_, operand)) {
                note_read(operand, *usage_of(operand));
                return;
            }
        }
        if (is_comparison(expression.op)) {
            const Expression& left = expression.operands.front();
            const Expression& right = expression.operands.back();
            if ((right.op == Op::constant && read_against(left, right.value)) ||
                (left.op == Op::constant && read_against(right, left.value)) || read_age_test(expression)) {
                return;
            }
        }
        if (expression.op == Op::arithmetic && read_modulo(expression)) {
            return;
        }
        if (Usage* usage = usage_of(expression)) {
            note_read(expression, *usage);
            usage->exact = true;
            return;
        }
        note_word(expression);
        for (const Expression& operand : expression.operands) {
            read(operand);
        }
    }

    void note_word(const Expression& expression) {
        switch (expression.op) {
        case Op::definition:
        case Op::is_kind: relevance_.things[expression.id<DefinitionId>()].watched = true; break;
        case Op::previous: relevance_.previous = true; break;
        case Op::visited: relevance_.visited = true; break;
        case Op::lit: relevance_.lit = true; break;
        case Op::number: relevance_.open_numbers = true; break;
        case Op::topic_has:
            if (!expression.operands.empty()) {
                relevance_.open_texts = true;
            } else if (!raised_topics_.contains(&expression)) {
                relevance_.topics.insert(expression.words);
            }
            break;
        case Op::same_text:
            relevance_.open_texts |= expression.words.empty();
            relevance_.texts.insert(expression.words.begin(), expression.words.end());
            break;
        case Op::chance:
        case Op::random: raise(relevance_.luck); break;
        default: break;
        }
    }

    const World& world_;
    bool all_;
    Relevance& relevance_;
    /// The verbs whose success can change the state, by a rule or by themselves. None stands for `any`.
    std::set<VerbId> live_verbs_;
    std::set<Usage*> stamps_;
    /// The greatest constant that each is set to; none if it is changed in any other way than by stamping.
    std::map<const Usage*, std::optional<Value>> greatest_assigned_;
    std::set<const Expression*> raised_topics_;
    bool heeds_topics_ = false;
    std::size_t found_ = 0;
};

} // namespace

void trace_rules(const World& world, bool all, Relevance& relevance) {
    RuleReader(world, all, relevance).run();
}

} // namespace frupal
