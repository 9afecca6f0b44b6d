// An `ask` sets the internal vars of World::asking, and each of its answers becomes a rule.
#include "grammar/expression_grammar.hpp"
#include "load/compile/build.hpp"
#include "load/compile/compile.hpp"
#include "load/passes.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

class QuestionReader {
public:
    QuestionReader(Loader& loader, const Node& node, Permits permits)
        : loader_(loader), world_(loader.world), node_(node), permits_(permits), at_{line_of(node.spot)},
          number_(std::ssize(world_.prompts) + 1) {
        // The answer comes in a later step, outside any `for`.
        permits_.it = permits.it_is_the_noun;
        permits_.outlasts_procedure = true;
        permits_.topic_is_the_answer = false;
        shown_ = permits_;
        shown_.random = false;
        if (!world_.asking.prompt) {
            world_.asking = {loader.add_internal_variable("question", Type::number),
                             loader.add_internal_variable("question.noun", Type::location),
                             loader.add_internal_variable("question.second", Type::location)};
        }
        // An answer may ask a question of its own.
        world_.prompts.emplace_back();
    }

    Effects read(bool is_outermost) {
        if (is_outermost) {
            loader_.kept_words.clear();
        }
        Fields fields(loader_.problems, node_, "a question");
        read_keys(loader_, fields, question_keys, {},
                  {{"insist", [&](const Node& value) { prompt_.insists = as_truth(value); }}});
        fields.finish();
        // The answers' texts are compiled now, since they add to the words that the question must keep.
        std::vector<Loader::PendingText> later = std::exchange(loader_.pending_texts, {});
        loader_.problems.attempt([&] { read_answers(); });
        compile_texts(loader_);
        loader_.pending_texts = std::move(later);
        Permits in_the_question = shown_;
        in_the_question.is_of_a_question = is_outermost;
        loader_.kept_parameters.clear();
        prompt_.text = world_.texts.add(compile_text(loader_, fields.require("ask"), in_the_question));
        world_.prompts[static_cast<std::size_t>(number_ - 1)] = std::move(prompt_);
        Effects effects{at_.set(variable(world_.asking.prompt), at_.number(number_)),
                        at_.set(variable(world_.asking.noun), at_.make(Op::noun, Type::location)),
                        at_.set(variable(world_.asking.second), at_.make(Op::second, Type::location))};
        for (const auto& [parameter, copy] : loader_.kept_parameters) {
            effects.push_back(at_.set(variable(copy), variable(parameter)));
        }
        for (const auto& [op, copy] : is_outermost ? loader_.kept_words : std::map<Op, VariableId>()) {
            const Type type = op == Op::topic ? Type::words : world_.variables[copy].type;
            effects.push_back(at_.set(variable(copy), at_.make(op, type)));
        }
        return effects;
    }

private:
    Expression variable(VariableId id) const { return at_.variable(world_, id); }

    void read_answers() {
        const bool confirms = node_.find("yes") != nullptr || node_.find("no") != nullptr;
        const Node* choices = node_.find("choices");
        const Node* into = node_.find("into");
        if (std::ranges::count(std::array{confirms, choices != nullptr, into != nullptr}, true) != 1) {
            throw LoadError(
                node_,
                "an `ask` needs one sort of answer beside it: `yes` and `no`, or `choices`, or `into`");
        }
        if (const Node* effects = node_.find("do"); effects != nullptr && into == nullptr) {
            throw LoadError(*effects, "beside `ask`, `do` goes only with `into`");
        }
        if (confirms) {
            prompt_.form = Prompt::Form::yes_or_no;
            add_answer({}, {}, node_.find("yes"), node_.spot);
            add_answer({}, {}, node_.find("no"), node_.spot);
        } else if (choices != nullptr) {
            loader_.each_item(*choices, [&](const Node& item) { read_choice(item); });
        } else {
            prompt_.form = Prompt::Form::free;
            Expression target =
                compile(loader_, *into, permits_, [](const Compiler& compiler, std::string_view text) {
                    const Syntax syntax = parse_expression(text);
                    compiler.value(syntax, Type::text);
                    return compiler.assignable(syntax);
                });
            add_answer({}, {.effects = {at_.set(std::move(target), at_.make(Op::topic, Type::words))}},
                       node_.find("do"), node_.spot);
        }
    }

    void read_choice(const Node& item) {
        Prompt::Choice choice;
        Rule rule;
        Fields fields(loader_.problems, item, "a choice");
        read_keys(
            loader_, fields, choice_keys, {},
            {{"if", [&](const Node& value) { choice.condition = compile_condition(loader_, value, shown_); }},
             {"once", [&](const Node& value) { rule.once = as_truth(value); }}});
        fields.finish();
        choice.text = loader_.text(fields.require("text"), shown_);
        add_answer(std::move(choice), std::move(rule), item.find("do"), item.spot);
    }

    void add_answer(Prompt::Choice choice, Rule rule, const Node* effects, Spot spot) {
        const Expression open = variable(world_.asking.prompt);
        rule.patterns = {{.trigger = Trigger::instead,
                          .verb = verb::named("take_answer"),
                          .number = std::ssize(prompt_.choices) + 1}};
        rule.condition = at_.both(at_.compare(open, Op::equal, at_.number(number_)), choice.condition);
        rule.effects.push_back(at_.set(open, at_.number(0)));
        if (effects != nullptr) {
            Permits permits = permits_;
            permits.random = true;
            permits.topic_is_the_answer = prompt_.form == Prompt::Form::free;
            std::ranges::move(read_effects(loader_, *effects, permits), std::back_inserter(rule.effects));
        }
        choice.rule = RuleId(loader_.answer_rules.size());
        loader_.answer_rules.emplace_back(std::move(rule), spot);
        prompt_.choices.push_back(std::move(choice));
    }

    Loader& loader_;
    World& world_;
    const Node& node_;
    Permits permits_;
    /// For what the menu works out, which must not draw on luck.
    Permits shown_;
    build::At at_;
    Value number_;
    Prompt prompt_;
};

} // namespace

Effects read_question(Loader& loader, const Node& node, Permits permits) {
    return QuestionReader(loader, node, permits).read(!permits.outlasts_procedure);
}

void add_answer_rules(Loader& loader) {
    World& world = loader.world;
    for (const RuleId id : world.prompts.empty() ? std::vector<RuleId>() : world.rules.keys()) {
        // An answer is no action of the hero's, so `any` does not match it.
        if (std::ranges::any_of(world.rules[id].patterns, [](const Pattern& one) {
                return is_action_trigger(one.trigger) && !one.verb;
            })) {
            world.rules[id].exceptions.push_back({.verb = verb::named("take_answer")});
        }
    }
    for (Prompt& prompt : world.prompts) {
        for (Prompt::Choice& choice : prompt.choices) {
            choice.rule = RuleId(world.rules.size() + choice.rule.index());
        }
    }
    for (auto& [rule, spot] : loader.answer_rules) {
        loader.add_derived_rule(std::move(rule), spot);
    }
}

} // namespace frupal
