#include "command/reading.hpp"

#include "command/sense.hpp"
#include "platform/overloaded.hpp"

#include <algorithm>

namespace frupal {
namespace {

using Role = FormPart::Role;

/// Fills in the slots of one reading of a sentence.
class Reading {
public:
    Reading(View view, std::string_view sentence, std::span<const Token> tokens, const NounResolver& nouns,
            const FormMatch& match)
        : view_(view), wording_(view), sentence_(sentence), tokens_(tokens), nouns_(nouns), match_(match),
          verb_(view.world().verbs[match.form->verb]), action_{match.form->verb} {}

    Interpretation interpret() {
        // A second that was typed goes first, so that "put all in the box" can leave out the box.
        const std::vector<FormPart>& parts = match_.form->parts;
        std::vector<std::size_t> order;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const bool early = parts[index].role == Role::second && index < match_.parts.size();
            order.insert(early ? order.begin() : order.end(), index);
        }
        std::optional<Interpretation> problem;
        for (const std::size_t index : order) {
            std::optional<Interpretation> found = fill(index);
            // "give the coin" has not named who gets it.
            if (parts[index].role == Role::second && match_.names_only_the_second() &&
                (!action_.second || !makes_sense(view_, verb_.second, action_.second))) {
                return Failure{};
            }
            // A problem with the noun is reported first, but a question never replaces a failure.
            const bool failed = problem && std::holds_alternative<Failure>(*problem);
            if (found && (!problem || (parts[index].role == Role::noun &&
                                       (!failed || std::holds_alternative<Failure>(*found))))) {
                problem = std::move(found);
            }
        }
        return problem ? *problem : command();
    }

private:
    /// The sentence up to a slot, for questions: "put the cloak in".
    std::string lead_up_to(std::size_t slot) const {
        // Not every way to start a command can follow "What do you want to": "what is", "hello".
        const Form& usual = view_.world().vocabulary.forms[verb_.forms.front()];
        const bool names_nothing =
            std::ranges::none_of(std::span(match_.form->parts).first(slot),
                                 [](const FormPart& part) { return part.role != Role::word; });
        if (match_.form->rank == 0 && names_nothing && slot >= match_.parts.size() &&
            match_.form->parts[slot].role == Role::noun) {
            return usage_of(wording_,
                            {usual.parts.begin(), std::ranges::find_if(usual.parts, &FormPart::is_thing)});
        }
        Words words;
        for (std::size_t index = 0; index < slot; ++index) {
            const FormPart& part = match_.form->parts[index];
            const bool typed = index < match_.parts.size() && !match_.parts[index].empty();
            if (part.role == Role::word && (typed || !part.optional)) {
                const std::string& word =
                    typed ? tokens_[match_.parts[index].first].word : part.words.front();
                words.push_back(word.size() == 1 ? verb_.id : word);
            } else if (part.role == Role::noun) {
                words.push_back(nouns_found_.things.size() == 1
                                    ? wording_.with_article(nouns_found_.things.front(), Article::definite)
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
            const FormPart& part = match_.form->parts[index];
            if (part.role == Role::word && !part.optional) {
                words.push_back(part.words.front());
            } else if (part.role == Role::noun && !nouns_found_.things.empty()) {
                words.push_back(wording_.name(nouns_found_.things.front()));
            }
        }
        return join(words, " ");
    }

    std::optional<Interpretation> fill(std::size_t index) {
        const FormPart& part = match_.form->parts[index];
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
        const Vocabulary& vocabulary = view_.world().vocabulary;
        if (part.role == Role::direction) {
            action_.direction = direction_in(vocabulary, words_in(tokens_, range));
        } else if (part.role == Role::number) {
            action_.number = number_in(vocabulary, words_in(tokens_, range));
        } else if (part.role == Role::file) {
            action_.topic = trim(sentence_.substr(range.first > 0 ? tokens_[range.first - 1].end : 0));
        } else {
            const std::size_t begin = tokens_[range.first].begin;
            action_.topic = sentence_.substr(begin, tokens_[range.last - 1].end - begin);
        }
        return std::nullopt;
    }

    std::optional<Interpretation> fill_things(std::size_t index) {
        const FormPart& part = match_.form->parts[index];
        const bool is_noun = part.role == Role::noun;
        const Mechanic* mechanic = mechanic_for(action_.verb);
        const Slot slot{.verb = action_.verb,
                        .typed_verb = lead_up_to(index),
                        .sense = is_noun ? verb_.noun : verb_.second,
                        .kind = part.definition,
                        .many = is_noun && verb_.many,
                        .other = is_noun || nouns_found_.things.empty() ? action_.second
                                                                        : nouns_found_.things.front(),
                        .range = mechanic != nullptr ? mechanic->range : Range::touch};
        const bool typed = index < match_.parts.size();
        Resolution resolution =
            typed ? nouns_.resolve(match_.parts[index], slot)
                  : nouns_.guess(slot, std::numeric_limits<std::size_t>::max() - (is_noun ? 0 : 1));
        if (auto* clarification = std::get_if<Clarification>(&resolution);
            clarification != nullptr && !typed) {
            clarification->joint = joint_before(index);
        }
        return std::visit(
            Overloaded{[&](Selection& selection) -> std::optional<Interpretation> {
                           by_hand_ = by_hand_ || selection.things.empty();
                           if (is_noun) {
                               nouns_found_ = std::move(selection);
                           } else if (!selection.things.empty()) {
                               action_.second = selection.things.front();
                           }
                           return std::nullopt;
                       },
                       [](auto& other) -> std::optional<Interpretation> { return std::move(other); }},
            resolution);
    }

    Interpretation command() {
        if (by_hand_ && nouns_found_.things.empty()) {
            if (action_.verb != verb::named("use") || !action_.second) {
                return Failure{};
            }
            nouns_found_.things = {action_.second};
            action_ = {verb::named("clear")};
        }
        Command command{.several = nouns_found_.several};
        for (const ThingId thing : nouns_found_.things.empty() ? Things{ThingId()} : nouns_found_.things) {
            command.actions.push_back(action_);
            command.actions.back().noun = thing;
            if (by_hand_) {
                command.actions.back().tools = {{thing, ThingId()}};
            }
        }
        return command;
    }

    View view_;
    Wording wording_;
    std::string_view sentence_;
    std::span<const Token> tokens_;
    const NounResolver& nouns_;
    const FormMatch& match_;
    const Verb& verb_;
    Action action_;
    Selection nouns_found_;
    bool by_hand_ = false;
};

} // namespace

Interpretation read_as(View view, std::string_view sentence, std::span<const Token> tokens,
                       const NounResolver& nouns, const FormMatch& match) {
    return Reading(view, sentence, tokens, nouns, match).interpret();
}

} // namespace frupal
