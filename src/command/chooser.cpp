// Chooses among the forms that a sentence fits.
#include "command/interpreter.hpp"
#include "command/reading.hpp"
#include "command/scene.hpp"
#include "command/sense.hpp"
#include "engine/state/ways.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

using Role = FormPart::Role;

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
        if (is_only_a_name()) {
            return no_such_sentence();
        }
        put_whole_names_first();
        for (const FormMatch& match : matches_) {
            if (is_ruled_out(match)) {
                continue;
            }
            auto [result, tokens_resolved] = read_as(sentence_, match);
            const auto* failed = std::get_if<Failure>(&result);
            if (!match.complete() && first_partial_ == nullptr &&
                (failed == nullptr || failed->kind == ErrorKind::not_here)) {
                first_partial_ = &match;
            }
            if (failed != nullptr) {
                note_failure(match, *failed, tokens_resolved);
            } else if (means_a_room(match, result)) {
                continue;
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
    /// "oil lamp" is a thing, where there is one, and not something to do to a lamp.
    bool is_only_a_name() const {
        const std::span<const Token> tokens = sentence_.tokens;
        return !matches_.empty() && world_.verbs[matches_.front().form->verb].lesser &&
               !starts_command(world_, tokens.front().word) &&
               std::ranges::none_of(
                   tokens, [&](const Token& token) { return is_idle(world_.vocabulary, token.word); }) &&
               !things_named(sentence_.view, words_in(tokens), sentence_.at_hand()).things.empty();
    }

    /// "drop the ship in a bottle" puts nothing in a bottle, if it can be read in any other way.
    void put_whole_names_first() {
        const auto keeps_names_whole = [&](const FormMatch& match) {
            for (std::size_t index = 1; index + 1 < match.parts.size(); ++index) {
                if (match.form->parts[index - 1].is_thing() && match.form->parts[index].role == Role::word &&
                    !match.parts[index].empty() &&
                    is_inside_a_name(sentence_, sentence_.tokens, match.parts[index].first)) {
                    return false;
                }
            }
            return true;
        };
        const auto splitting = std::ranges::find_if_not(matches_, keeps_names_whole);
        const auto last_whole =
            std::find_if(matches_.rbegin(), matches_.rend(), std::mem_fn(&FormMatch::complete)).base();
        if (splitting < last_whole) {
            std::stable_partition(splitting, last_whole, [&](const FormMatch& match) {
                return match.complete() && keeps_names_whole(match);
            });
        }
    }

    /// "enter the dairy" is not about the dairy key, nor about leaving the dairy by the dairy door.
    bool means_a_room(const FormMatch& match, const Interpretation& meaning) const {
        const auto* command = std::get_if<Command>(&meaning);
        if (command == nullptr || match.form->verb != verb::named("enter") || !match.complete() ||
            !match.form->parts.back().is_thing()) {
            return false;
        }
        const View view = sentence_.view;
        const Action& action = command->actions.front();
        const Words typed = words_in(slice(sentence_.tokens, match.parts.back()));
        if (!action.noun || is_noun_of(view, action.noun, typed.back())) {
            return false;
        }
        const auto is_named = [&](Location place) { return is_in_name_of(view, place, typed); };
        if (view.is(action.noun, Kind::door)) {
            const std::optional<Direction> way = direction_of_way(view, action.noun);
            const Location beyond = way ? destination(view, view.here(), *way) : Location::nowhere();
            if (!is_named(view.here()) || is_named(beyond)) {
                return false;
            }
        }
        return std::ranges::any_of(world_.rooms.keys(),
                                   [&](RoomId room) { return is_named(Location(room)); }) &&
               !meets_a_rule(view, action);
    }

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
        const Wording wording = sentence_.wording();
        const Words words = words_in(sentence_.tokens);
        const std::string& verb = words.front();
        const Things named = starts_main_command(world_, verb)
                                 ? Things()
                                 : things_named(sentence_.view, words, sentence_.at_hand()).things;
        if (!named.empty()) {
            return Failure{.kind = ErrorKind::unknown_verb,
                           .text = wording.message("verb_needed"_msg, {named.front()}),
                           .about = {named.front()}};
        }
        if (const VariableId stat =
                starts_main_command(world_, verb) ? VariableId() : stat_named(sentence_.view, words)) {
            return Remark{wording.message("stat"_msg, {.number = sentence_.view.value(stat)},
                                          {{"name", wording.stat_name(stat)}})};
        }
        if (starts_command(world_, verb) || world_.vocabulary.forms_by_word.contains(verb)) {
            const std::string text =
                wording.message("not_understood"_msg, {}, {{"usage", nearest_usage(wording, words)}});
            return Failure{ErrorKind::not_understood, text, first_unknown_word(world_, words)};
        }
        return Failure{ErrorKind::unknown_verb, wording.message("unknown_verb"_msg, {}, {{"word", verb}}),
                       verb};
    }

    void note_failure(const FormMatch& match, const Failure& failure, std::size_t tokens_resolved) {
        // Of two ways to divide the words between one form's slots, the one that found more is right.
        const int help = helpfulness(failure, *match.form);
        if (help > helpfulness_ ||
            (help == helpfulness_ && match.form == failed_form_ && tokens_resolved > tokens_resolved_)) {
            failed_form_ = match.form;
            tokens_resolved_ = tokens_resolved;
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
            Interpretation result = read_as(sentence_, match).meaning;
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
    const Form* failed_form_ = nullptr;
    std::size_t tokens_resolved_ = 0;
    std::optional<Interpretation> question_;
    const FormMatch* first_partial_ = nullptr;
    int words_of_failed_whole_ = 0;
    bool names_a_thing_ = false;
};

} // namespace

Interpretation read_by_forms(const Sentence& sentence) {
    return Chooser(sentence).choose();
}

} // namespace frupal
