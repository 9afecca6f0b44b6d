#include "command/reading.hpp"

#include "command/sense.hpp"
#include "platform/overloaded.hpp"

#include <algorithm>

namespace frupal {
namespace {

using Role = FormPart::Role;

class SlotFiller {
public:
    SlotFiller(const Sentence& sentence, const FormMatch& match) : sentence_(sentence), match_(match) {}

    Interpretation interpret() {
        // A second that was typed goes first, so that "put all in the box" can leave out the box.
        std::vector<std::size_t> order;
        order.reserve(parts_.size());
        for (std::size_t index = 0; index < parts_.size(); ++index) {
            const bool early = parts_[index].role == Role::second && index < match_.parts.size();
            order.insert(early ? order.begin() : order.end(), index);
        }
        std::optional<Interpretation> problem;
        for (const std::size_t index : order) {
            std::optional<Interpretation> found = fill(index);
            // "give the coin" has not named who gets it.
            if (parts_[index].role == Role::second && match_.names_only_the_second() &&
                (!action_.second || !makes_sense(view_, verb_.second, action_.second))) {
                return Failure{};
            }
            // In "give the cook the pie", "the" is nobody, whatever "cook the pie" may be.
            if (const auto* failure = found ? std::get_if<Failure>(&*found) : nullptr;
                failure != nullptr && failure->text.empty() && index + 1 < parts_.size() &&
                parts_[index + 1].is_thing()) {
                return Failure{};
            }
            // A problem with the noun is reported first, but a question never replaces a failure.
            const bool failed = problem && std::holds_alternative<Failure>(*problem);
            if (found && (!problem || (parts_[index].role == Role::noun &&
                                       (!failed || std::holds_alternative<Failure>(*found))))) {
                problem = std::move(found);
            }
        }
        return problem ? *problem : command();
    }

    std::size_t tokens_resolved() const { return tokens_resolved_; }

private:
    /// The sentence up to a slot, for questions: "put the cloak in".
    std::string lead_up_to(std::size_t slot) const {
        // Not every way to start a command can follow "What do you want to": "what is", "hello".
        const Form& usual = view_.world().vocabulary.forms[verb_.forms.front()];
        const bool names_nothing = std::ranges::none_of(
            std::span(parts_).first(slot), [](const FormPart& part) { return part.role != Role::word; });
        if (match_.form->rank == 0 && names_nothing && slot >= match_.parts.size() &&
            parts_[slot].role == Role::noun) {
            return usage_of(wording_,
                            {usual.parts.begin(), std::ranges::find_if(usual.parts, &FormPart::is_thing)});
        }
        Words words;
        for (std::size_t index = 0; index < slot; ++index) {
            const FormPart& part = parts_[index];
            const bool typed = index < match_.parts.size() && !match_.parts[index].empty();
            if (part.role == Role::word && (typed || !part.optional)) {
                const std::string& word =
                    typed ? sentence_.tokens[match_.parts[index].first].word : part.words.front();
                words.push_back(word.size() == 1 ? verb_.id : word);
            } else if (part.role == Role::noun) {
                words.push_back(nouns_.things.size() == 1
                                    ? wording_.with_article(nouns_.things.front(), Article::definite)
                                    : wording_.message("word_that"_msg));
            } else if (part.role == Role::second && action_.second) {
                words.push_back(wording_.with_article(action_.second, Article::definite));
            }
        }
        return join(words, " ");
    }

    std::string joint_before(std::size_t slot) const {
        Words words;
        for (std::size_t index = match_.parts.size(); index < slot; ++index) {
            const FormPart& part = parts_[index];
            if (part.role == Role::word && !part.optional) {
                words.push_back(part.words.front());
            } else if (part.role == Role::noun && !nouns_.things.empty()) {
                words.push_back(wording_.name(nouns_.things.front()));
            }
        }
        return join(words, " ");
    }

    std::optional<Interpretation> fill(std::size_t index) {
        const FormPart& part = parts_[index];
        if (part.is_thing()) {
            return fill_things(index);
        }
        if (part.role == Role::word) {
            return std::nullopt;
        }
        if (index >= match_.parts.size()) {
            const MessageId words = part.role == Role::number ? "what_number"_msg : "what_words"_msg;
            return Clarification{
                .question = wording_.message(part.role == Role::direction ? "what_direction"_msg : words, {},
                                             {{"verb", lead_up_to(index)}}),
                .joint = joint_before(index)};
        }
        const TokenRange range = match_.parts[index];
        const std::span<const Token> typed = slice(sentence_.tokens, range);
        const Vocabulary& vocabulary = view_.world().vocabulary;
        if (part.role == Role::direction) {
            action_.direction = direction_in(vocabulary, words_in(typed));
        } else if (part.role == Role::number) {
            action_.number = number_in(vocabulary, words_in(typed));
        } else if (part.role == Role::file) {
            action_.topic =
                trim(sentence_.text.substr(range.first > 0 ? sentence_.tokens[range.first - 1].end : 0));
        } else {
            const Token& first = typed[typed.size() > 1 && typed.front().word == "," ? 1 : 0];
            action_.topic = sentence_.text.substr(first.begin, typed.back().end - first.begin);
        }
        return std::nullopt;
    }

    std::optional<Interpretation> fill_things(std::size_t index) {
        const FormPart& part = parts_[index];
        const bool is_noun = part.role == Role::noun;
        const Mechanic* mechanic = mechanic_for(view_.world(), action_.verb);
        const Slot slot{.verb = action_.verb,
                        .typed_verb = lead_up_to(index),
                        .sense = is_noun ? verb_.noun : verb_.second,
                        .kind = part.definition,
                        .many = is_noun && verb_.many,
                        .other = is_noun || nouns_.things.empty() ? action_.second : nouns_.things.front(),
                        .range = mechanic != nullptr ? mechanic->range : Range::touch};
        const bool typed = index < match_.parts.size();
        Resolution resolution =
            typed ? resolve_nouns(sentence_, slice(sentence_.tokens, match_.parts[index]), slot)
                  : guess_noun(sentence_, slot, std::numeric_limits<std::size_t>::max() - (is_noun ? 0 : 1));
        if (auto* clarification = std::get_if<Clarification>(&resolution);
            clarification != nullptr && !typed) {
            clarification->joint = joint_before(index);
        }
        if (typed && std::holds_alternative<Selection>(resolution)) {
            tokens_resolved_ += match_.parts[index].last - match_.parts[index].first;
        }
        return std::visit(
            Overloaded{[&](Selection& selection) -> std::optional<Interpretation> {
                           by_hand_ =
                               by_hand_ || (selection.things.empty() &&
                                            (is_noun || slot.sense != Sense::person || !sentence_.actor));
                           if (is_noun) {
                               nouns_ = std::move(selection);
                           } else if (!selection.things.empty()) {
                               action_.second = selection.things.front();
                           }
                           return std::nullopt;
                       },
                       [](auto& other) -> std::optional<Interpretation> { return std::move(other); }},
            resolution);
    }

    Interpretation command() {
        if (by_hand_ && nouns_.things.empty()) {
            if (action_.verb != verb::named("use") || !action_.second) {
                return Failure{};
            }
            nouns_.things = {action_.second};
            action_ = {verb::named("clear")};
        }
        Command command{.several = nouns_.several};
        for (const ThingId thing : nouns_.things.empty() ? Things{ThingId()} : nouns_.things) {
            command.actions.push_back(action_);
            command.actions.back().noun = thing;
            if (by_hand_) {
                command.actions.back().tools = {{thing, ThingId()}};
            }
        }
        return command;
    }

    const Sentence& sentence_;
    const FormMatch& match_;
    View view_ = sentence_.view;
    Wording wording_{view_};
    const std::vector<FormPart>& parts_ = match_.form->parts;
    const Verb& verb_ = view_.world().verbs[match_.form->verb];
    Action action_{match_.form->verb};
    Selection nouns_;
    bool by_hand_ = false;
    std::size_t tokens_resolved_ = 0;
};

} // namespace

Reading read_as(const Sentence& sentence, const FormMatch& match) {
    SlotFiller filler(sentence, match);
    Interpretation meaning = filler.interpret();
    return {std::move(meaning), filler.tokens_resolved()};
}

} // namespace frupal
