#include "command/interpreter.hpp"

#include "command/fillers.hpp"
#include "command/keywords.hpp"
#include "command/noun_resolver.hpp"
#include "command/sense.hpp"
#include "platform/overloaded.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

using Role = FormPart::Role;

constexpr int most_fillers = 12;

/// What a sentence means if it is read as one form: its slots filled in, or why they cannot be.
class Reading {
public:
    Reading(const Sentence& sentence, const FormMatch& match) : sentence_(sentence), match_(match) {}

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
            // A problem with the noun is reported first, but a question never replaces a failure.
            const bool failed = problem && std::holds_alternative<Failure>(*problem);
            if (found && (!problem || (parts_[index].role == Role::noun &&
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
            action_.topic =
                sentence_.text.substr(typed.front().begin, typed.back().end - typed.front().begin);
        }
        return std::nullopt;
    }

    std::optional<Interpretation> fill_things(std::size_t index) {
        const FormPart& part = parts_[index];
        const bool is_noun = part.role == Role::noun;
        const Mechanic* mechanic = mechanic_for(action_.verb);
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
        return std::visit(
            Overloaded{[&](Selection& selection) -> std::optional<Interpretation> {
                           by_hand_ = by_hand_ || selection.things.empty();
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
};

/// How much a failure tells the player. Of the readings of a sentence, the most telling one is reported.
int helpfulness(const Failure& failure, const Form& form) {
    if (failure.text.empty()) {
        return 0;
    }
    if (failure.kind != ErrorKind::not_understood || !failure.unknown_word.empty()) {
        return 3;
    }
    // That a box is no obstacle does not explain why "open the box and the door" failed.
    const auto has_kind = [](const FormPart& part) { return static_cast<bool>(part.definition); };
    return form.rank == 0 && std::ranges::any_of(form.parts, has_kind) ? 1 : 2;
}

/// Goes through the ways in which a sentence fits the forms, best first, until one makes sense.
class Chooser {
public:
    explicit Chooser(const Sentence& sentence) : sentence_(sentence) {}

    Interpretation choose() {
        for (const FormMatch& match : matches_) {
            if (is_ruled_out(match)) {
                continue;
            }
            Interpretation result = Reading(sentence_, match).interpret();
            const auto* failed = std::get_if<Failure>(&result);
            if (!match.complete() && first_partial_ == nullptr &&
                (failed == nullptr || failed->kind == ErrorKind::not_here)) {
                first_partial_ = &match;
            }
            if (failed != nullptr) {
                note_failure(match, *failed);
            } else if (!match.complete() && std::holds_alternative<Clarification>(result)) {
                question_ = std::move(result); // A whole sentence in a later form is still better.
            } else if (!question_ || !names_a_landmark(world_, result)) {
                return about_a_thing_instead(match).value_or(std::move(result));
            }
        }
        if (question_) {
            return *question_;
        }
        return failure_.text.empty() ? no_such_sentence() : Interpretation(failure_);
    }

private:
    bool is_ruled_out(const FormMatch& match) const {
        if (match.complete()) {
            // "save princess" is no file name where a world has a verb for it, even if she is not here.
            if (names_a_thing_ && has_role(*match.form, Role::file) && match.words_matched == 1) {
                return true;
            }
            // A world's own verb that lacks only its thing beats a standard verb that has only a reply.
            return first_partial_ != nullptr && first_partial_->form->rank > 0 &&
                   first_partial_->words_missing() == 0 && match.form->rank == 0 &&
                   !has_role(*match.form, Role::noun) && !has_behaviour(world_, match.form->verb);
        }
        // Any words parse as a topic, so "read X" would always match the start of "read X in THING".
        if (match.form->parts[match.parts.size() - 1].role == Role::topic && match.form->rank == 0 &&
            match.words_matched <= words_of_failed_whole_) {
            return true;
        }
        // Where the likeliest verb has nothing to work on, a less likely one is not what was meant.
        return first_partial_ != nullptr && (question_ || match.form->rank < first_partial_->form->rank ||
                                             match.words_missing() > first_partial_->words_missing() ||
                                             match.words_matched < first_partial_->words_matched);
    }

    Interpretation no_such_sentence() const {
        const Wording wording(sentence_.view);
        const Words words = words_in(sentence_.tokens);
        const std::string& verb = words.front();
        if (starts_command(world_, verb)) {
            const std::string text =
                wording.message("not_understood"_msg, {}, {{"usage", nearest_usage(wording, words)}});
            return Failure{ErrorKind::not_understood, text, first_unknown_word(world_, words)};
        }
        if (const Things named = things_named(sentence_.view, words, sentence_.at_hand()).things;
            !named.empty()) {
            return Failure{ErrorKind::unknown_verb, wording.message("verb_needed"_msg, {named.front()})};
        }
        for (const VariableId stat : world_.stats) {
            if (const std::string name = wording.stat_name(stat); words_of(name) == words) {
                return Remark{
                    wording.message("stat"_msg, {.number = sentence_.view.value(stat)}, {{"name", name}})};
            }
        }
        return Failure{ErrorKind::unknown_verb, wording.message("unknown_verb"_msg, {}, {{"word", verb}}),
                       verb};
    }

    void note_failure(const FormMatch& match, const Failure& failure) {
        if (const int help = helpfulness(failure, *match.form); help > helpfulness_) {
            helpfulness_ = help;
            failure_ = failure;
        }
        if (match.complete()) {
            words_of_failed_whole_ = std::max(words_of_failed_whole_, match.words_matched);
            names_a_thing_ = names_a_thing_ ||
                             (match.form->rank > 0 && !failure.text.empty() && failure.unknown_word.empty());
        }
    }

    /// "read journal" is about the journal in the hero's hand, if there is one, and not the built-in one.
    std::optional<Interpretation> about_a_thing_instead(const FormMatch& chosen) const {
        const auto is_word = [](const FormPart& part) { return part.role == Role::word; };
        if (chosen.form->rank > 0 || sentence_.tokens.size() < 2 ||
            !world_.nouns.contains(sentence_.tokens.back().word) ||
            !std::ranges::all_of(chosen.form->parts, is_word)) {
            return std::nullopt;
        }
        for (const FormMatch& match : matches_) {
            Interpretation result = Reading(sentence_, match).interpret();
            const auto* command = std::get_if<Command>(&result);
            const ThingId noun = command != nullptr ? command->actions.front().noun : ThingId();
            const bool is_apt =
                noun && (match.form->verb != verb::named("drop") || sentence_.view.carried(noun));
            if (match.complete() &&
                (command != nullptr ? is_apt : !std::holds_alternative<Failure>(result))) {
                return result;
            }
        }
        return std::nullopt;
    }

    const Sentence& sentence_;
    const World& world_ = sentence_.view.world();
    std::vector<FormMatch> matches_ = match_forms(world_, sentence_.tokens);
    Failure failure_;
    int helpfulness_ = 0;
    std::optional<Interpretation> question_;
    const FormMatch* first_partial_ = nullptr;
    int words_of_failed_whole_ = 0;
    bool names_a_thing_ = false;
};

Interpretation meaning_of(const Sentence& sentence) {
    if (!sentence.view.world().vocabulary.keywords) {
        return Chooser(sentence).choose();
    }
    const KeywordReading reading = read_keywords(sentence);
    const auto* match = std::get_if<FormMatch>(&reading);
    return match != nullptr ? Reading(sentence, *match).interpret() : std::get<Interpretation>(reading);
}

} // namespace

bool names_a_landmark(const World& world, const Interpretation& meaning) {
    const auto* command = std::get_if<Command>(&meaning);
    if (command == nullptr) {
        return false;
    }
    const Verb& verb = world.verbs[command->actions.front().verb];
    return verb.about_the_game && verb.names_a_landmark;
}

Interpretation interpret(View view, std::string_view sentence, const Referents& referents,
                         const Answers& answers) {
    Tokens tokens = tokenize(sentence);
    std::erase_if(tokens, [](const Token& token) { return token.word == "."; });
    if (tokens.empty()) {
        return Wording(view).not_understood("empty_line"_msg);
    }
    Interpretation result = meaning_of({view, sentence, tokens, referents, answers});
    for (int round = 0; round < most_fillers; ++round) {
        const auto* failure = std::get_if<Failure>(&result);
        if ((failure == nullptr && !names_a_landmark(view.world(), result)) ||
            !drop_filler(view.world(), tokens)) {
            break;
        }
        Interpretation plainer = meaning_of({view, sentence, tokens, referents, answers});
        const auto* still = std::get_if<Failure>(&plainer);
        if (still == nullptr || (failure != nullptr && (failure->kind != ErrorKind::not_here ||
                                                        still->kind == ErrorKind::not_here))) {
            result = std::move(plainer);
        }
    }
    return result;
}

void remember(View view, const Command& command, Referents& referents) {
    Things nouns;
    for (const Action& action : command.actions) {
        for (const ThingId thing : {action.second, action.noun}) {
            referents.person = view.is(thing, Kind::person) ? thing : referents.person;
        }
        if (action.noun) {
            nouns.push_back(action.noun);
        } else if (view.world().vocabulary.keywords && !action.topic.empty()) {
            const Words topic = view.world().vocabulary.topic_words(action.topic);
            const Things named = things_named(view, topic, things_at_hand(view)).things;
            nouns.insert(nouns.end(), named.begin(), named.begin() + (named.empty() ? 0 : 1));
        }
    }
    if (nouns.size() == 1) {
        referents.it = nouns.front();
    }
    if (nouns.size() > 1 ||
        (nouns.size() == 1 && (view.has(nouns.front(), property::plural) || referents.them.size() < 2))) {
        referents.them = nouns;
    }
}

} // namespace frupal
