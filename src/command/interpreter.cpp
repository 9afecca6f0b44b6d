#include "command/interpreter.hpp"

#include "command/fillers.hpp"
#include "command/reading.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

using Role = FormPart::Role;

constexpr int most_fillers = 12;

/// How much a failure tells the player. Of the readings of a sentence, the most telling one is reported.
int helpfulness(const Failure& failure, const Form& form) {
    if (failure.text.empty()) {
        return 0;
    }
    if (failure.kind != ErrorKind::not_understood || !failure.unknown_word.empty()) {
        return 3;
    }
    // That a box is no obstacle does not explain why "open the box and the door" failed.
    const bool is_special_case = form.rank == 0 && std::ranges::any_of(form.parts, [](const FormPart& part) {
                                     return static_cast<bool>(part.definition);
                                 });
    return is_special_case ? 1 : 2;
}

Interpretation no_such_sentence(View view, std::span<const Token> tokens, const NounResolver& nouns) {
    const World& world = view.world();
    const Wording wording(view);
    const std::string& first = tokens.front().word;
    if (!starts_command(world, first)) {
        const Named named = things_named(view, words_in(tokens, {0, tokens.size()}), nouns.at_hand());
        if (!named.things.empty()) {
            return Failure{ErrorKind::unknown_verb,
                           wording.message("verb_needed"_msg, {named.things.front()})};
        }
        for (const VariableId stat : world.stats) {
            if (words_of(wording.stat_name(stat)) == words_in(tokens, {0, tokens.size()})) {
                return Remark{wording.message("stat"_msg, {.number = view.value(stat)},
                                              {{"name", wording.stat_name(stat)}})};
            }
        }
        return Failure{ErrorKind::unknown_verb, wording.message("unknown_verb"_msg, {}, {{"word", first}}),
                       first};
    }
    const Words words = words_in(tokens, {0, tokens.size()});
    return Failure{ErrorKind::not_understood,
                   wording.message("not_understood"_msg, {}, {{"usage", nearest_usage(wording, words)}}),
                   first_unknown_word(world, words)};
}

/// Goes through the ways in which a sentence fits the forms, best first, until one makes sense.
class Chooser {
public:
    Chooser(View view, std::string_view sentence, std::span<const Token> tokens, const Referents& referents,
            const Answers& answers)
        : view_(view), world_(view.world()), sentence_(sentence), tokens_(tokens),
          nouns_(view, tokens, referents, answers), matches_(match_forms(world_, tokens)) {}

    Interpretation choose() {
        for (const FormMatch& match : matches_) {
            if (is_ruled_out(match)) {
                continue;
            }
            Interpretation result = read_as(view_, sentence_, tokens_, nouns_, match);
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
                return about_a_thing_instead(match).value_or(result);
            }
        }
        if (question_) {
            return *question_;
        }
        return failure_.text.empty() ? no_such_sentence(view_, tokens_, nouns_) : Interpretation(failure_);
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
        if (chosen.form->rank > 0 || tokens_.size() < 2 || !world_.nouns.contains(tokens_.back().word) ||
            !std::ranges::all_of(chosen.form->parts, is_word)) {
            return std::nullopt;
        }
        for (const FormMatch& match : matches_) {
            Interpretation result = read_as(view_, sentence_, tokens_, nouns_, match);
            const auto* command = std::get_if<Command>(&result);
            if (match.complete() &&
                (std::holds_alternative<Remark>(result) || std::holds_alternative<Clarification>(result) ||
                 (command != nullptr && command->actions.front().noun &&
                  (match.form->verb != verb::named("drop") ||
                   view_.carried(command->actions.front().noun))))) {
                return result;
            }
        }
        return std::nullopt;
    }

    View view_;
    const World& world_;
    std::string_view sentence_;
    std::span<const Token> tokens_;
    NounResolver nouns_;
    std::vector<FormMatch> matches_;
    Failure failure_;
    int helpfulness_ = 0;
    std::optional<Interpretation> question_;
    const FormMatch* first_partial_ = nullptr;
    int words_of_failed_whole_ = 0;
    bool names_a_thing_ = false;
};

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
        return Failure{ErrorKind::not_understood, Wording(view).message("empty_line"_msg)};
    }
    Interpretation result = Chooser(view, sentence, tokens, referents, answers).choose();
    for (int round = 0; round < most_fillers; ++round) {
        const auto* failure = std::get_if<Failure>(&result);
        if ((failure == nullptr && !names_a_landmark(view.world(), result)) ||
            !drop_filler(view.world(), tokens)) {
            break;
        }
        Interpretation plainer = Chooser(view, sentence, tokens, referents, answers).choose();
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
