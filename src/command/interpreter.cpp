#include "command/interpreter.hpp"

#include "command/fillers.hpp"
#include "command/idioms.hpp"
#include "command/keywords.hpp"
#include "command/orders.hpp"
#include "command/reading.hpp"
#include "command/seats.hpp"
#include "command/sense.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr std::size_t most_fillers = 12;
// An idiom's meaning may be an idiom: "try setting the lamp aside".
constexpr int deepest_idiom = 3;
constexpr int most_rephrasings = 48;
constexpr Value most_repeats = 20;

Interpretation meaning_of(const Sentence& sentence) {
    if (!sentence.view.world().vocabulary.keywords) {
        return read_by_forms(sentence);
    }
    const KeywordReading reading = read_keywords(sentence);
    const auto* match = std::get_if<FormMatch>(&reading);
    return match != nullptr ? read_as(sentence, *match).meaning : std::get<Interpretation>(reading);
}

/// How much of a sentence was understood before it failed.
enum class Grasp : std::uint8_t { nothing, verb, shape, everything };

Grasp grasp_of(const Failure& failure) {
    if (failure.kind == ErrorKind::unknown_verb) {
        return failure.about.empty() ? Grasp::nothing : Grasp::everything;
    }
    if (failure.kind == ErrorKind::not_understood) {
        return failure.name.empty() ? Grasp::verb : Grasp::shape;
    }
    return failure.unknown_word.empty() ? Grasp::everything : Grasp::shape;
}

/// Reads a sentence as it stands, then without its fillers, and then as an idiom.
class Interpreter {
public:
    Interpreter(View view, const Referents& referents, const Answers& answers, const Recital* recital,
                ThingId actor = {})
        : view_(view), referents_(referents), answers_(answers), recital_(recital), actor_(actor) {}

    Interpretation interpret(std::string_view text) {
        Tokens tokens = tokenize(text);
        std::erase_if(tokens, [](const Token& token) { return token.word == "."; });
        if (tokens.empty()) {
            return Wording(view_).not_understood("empty_line"_msg);
        }
        if (std::optional<Interpretation> ordered =
                actor_ ? std::nullopt : read_order(sentence_of(text, tokens))) {
            return std::move(*ordered);
        }
        Interpretation result = read(text, tokens);
        std::vector<Tokens> versions;
        while (versions.size() < most_fillers) {
            const auto* failure = std::get_if<Failure>(&result);
            if (failure == nullptr && !names_a_landmark(world_, result)) {
                break;
            }
            versions.push_back(tokens);
            if (!drop_filler(world_, tokens, failure == nullptr)) {
                break;
            }
            Interpretation plainer = read(text, tokens);
            const auto* still = std::get_if<Failure>(&plainer);
            if (still == nullptr || (failure != nullptr && (failure->kind != ErrorKind::not_here ||
                                                            still->kind == ErrorKind::not_here))) {
                result = std::move(plainer);
            }
        }
        if (versions.empty() || text.starts_with('*')) {
            return result;
        }
        // A thing's name is not an idiom, though "thanks, cook" is.
        if (const auto* failure = std::get_if<Failure>(&result);
            failure != nullptr && failure->kind == ErrorKind::unknown_verb && !failure->about.empty()) {
            versions.pop_back();
        }
        // An idiom that starts with a word of its own is likelier than one that starts with a slot.
        for (const bool by_word : {true, false}) {
            for (const Tokens& version : versions) {
                try_idioms(sentence_of(text, version), by_word ? version.front().word : "", result);
            }
        }
        return result;
    }

private:
    Sentence sentence_of(std::string_view text, const Tokens& tokens) const {
        return {view_, text, tokens, referents_, answers_, recital_, actor_};
    }

    std::optional<Interpretation> read_order(const Sentence& sentence) {
        const std::optional<Order> order = order_in(sentence);
        if (!order) {
            return std::nullopt;
        }
        if (const auto* which = std::get_if<Clarification>(&order->to)) {
            return *which;
        }
        if (const auto* absence = std::get_if<Failure>(&order->to)) {
            return *absence;
        }
        const ThingId actor = std::get<ThingId>(order->to);
        const Token& link = sentence.tokens[order->start - 1];
        // Answers go by the place of their words in the whole sentence.
        const std::string command = std::string(link.end, ' ').append(sentence.text.substr(link.end));
        if (auto meaning =
                as_ordered(world_, actor,
                           Interpreter(view_, referents_, answers_, recital_, actor).interpret(command))) {
            return meaning;
        }
        return link.word == ","
                   ? std::optional(Command{
                         {{.verb = verb::named("ask"), .noun = actor, .topic = std::string(trim(command))}}})
                   : std::nullopt;
    }

    Interpretation read(std::string_view text, const Tokens& tokens) {
        const Sentence sentence = sentence_of(text, tokens);
        Interpretation usual = meaning_of(sentence);
        auto* command = std::get_if<Command>(&usual);
        if (command != nullptr && world_.features.seats && !actor_ && !command->several) {
            command->actions.front() = with_seats_in_mind(sentence, command->actions.front());
        }
        // No idiom is wanted for a plain step, which is the commonest command of all.
        if (command != nullptr ? command->actions.front().verb == verb::named("go") && tokens.size() <= 2
                               : std::holds_alternative<Failure>(usual)) {
            return usual;
        }
        for (const std::size_t index : vocabulary_.idioms_starting(tokens.front().word)) {
            const Idiom& idiom = vocabulary_.idioms[index];
            if (!idiom.overrides) {
                break;
            }
            for (const Captures& captures : match_idiom(sentence, idiom.pattern)) {
                Interpretation other = follow(sentence, idiom.meanings.front(), captures);
                if (!std::holds_alternative<Failure>(other) && !is_the_worlds_own(sentence, usual)) {
                    return other;
                }
            }
        }
        return usual;
    }

    bool is_the_worlds_own(const Sentence& sentence, const Interpretation& meaning) const {
        const auto* command = std::get_if<Command>(&meaning);
        if (command != nullptr && meets_a_rule(view_, command->actions.front())) {
            return true;
        }
        // A world may repeat a standard form, only to change what `help` shows.
        return command != nullptr && world_.verbs[command->actions.front().verb].custom &&
               !has_behaviour(world_, command->actions.front().verb) &&
               std::ranges::any_of(match_forms(world_, sentence.tokens), [](const FormMatch& match) {
                   return match.complete() && match.form->rank > 0;
               });
    }

    /// Replaces a failure with the first meaning that makes sense, or else with any failure that tells more.
    void try_idioms(const Sentence& sentence, const std::string& first, Interpretation& result) {
        for (const std::size_t index : vocabulary_.idioms_starting(first)) {
            const Idiom& idiom = vocabulary_.idioms[index];
            const auto* failure = std::get_if<Failure>(&result);
            if (failure == nullptr) {
                return;
            }
            // "can I tkae the lamp" and "is the lmap on" are to be corrected, and not put to somebody.
            const bool has_a_cause =
                grasp_of(*failure) > Grasp::verb || (grasp_of(*failure) == Grasp::nothing &&
                                                     failure->unknown_word != sentence.tokens.front().word);
            if (has_a_cause && idiom.pattern.starts_with("QUESTION")) {
                continue;
            }
            for (const Captures& captures : match_idiom(sentence, idiom.pattern)) {
                for (const std::string& meaning : idiom.meanings) {
                    if (std::holds_alternative<Failure>(result)) {
                        keep_better(sentence, follow(sentence, meaning, captures), result);
                    }
                }
            }
        }
    }

    void keep_better(const Sentence& sentence, Interpretation other, Interpretation& result) const {
        const Failure& earlier = std::get<Failure>(result);
        // Any words make a landmark, so that is no better than a sentence that was understood.
        if (grasp_of(earlier) == Grasp::everything && names_a_landmark(world_, other)) {
            return;
        }
        if (auto* failure = std::get_if<Failure>(&other)) {
            const bool was_typed =
                failure->unknown_word.empty() ||
                std::ranges::count(sentence.tokens, failure->unknown_word, &Token::word) != 0;
            if (failure->text.empty() || !was_typed || grasp_of(*failure) < grasp_of(earlier) ||
                (grasp_of(earlier) == Grasp::everything && !failure->errand)) {
                return;
            }
            if (failure->unknown_word.empty() && grasp_of(*failure) == grasp_of(earlier)) {
                failure->unknown_word = earlier.unknown_word;
            }
        }
        result = std::move(other);
    }

    Interpretation follow(const Sentence& sentence, const std::string& meaning, const Captures& captures) {
        if (meaning.starts_with('?') && meaning != "?times") {
            return answer_inquiry(sentence, meaning, captures);
        }
        // Words that the meaning leaves out must not hide another command: "wait for the bus and look".
        const auto hides_a_link = [&](const Capture& capture) {
            return meaning != "?times" && meaning.find(capture.slot) == std::string::npos &&
                   std::ranges::any_of(slice(sentence.tokens, capture.range),
                                       [&](const Token& token) { return is_link(vocabulary_, token); });
        };
        if (std::ranges::any_of(captures, hides_a_link) || depth_ == deepest_idiom ||
            ++rephrasings_ > most_rephrasings) {
            return Failure{};
        }
        ++depth_;
        const std::string words = meaning == "?times" ? join(Words{"VERB", "A"}, " ") : meaning;
        Interpretation result = interpret(rephrase(sentence, words, captures));
        --depth_;
        auto* command = std::get_if<Command>(&result);
        if (command == nullptr) {
            return result;
        }
        // No idiom leads to a file.
        const Verb& verb = world_.verbs[command->actions.front().verb];
        if (verb.about_the_game && (verb.names_a_file || verb.rewrites_a_command)) {
            return Failure{};
        }
        return meaning == "?times" ? repeated(*command, captured(sentence, captures, "NUMBER")) : result;
    }

    Interpretation repeated(const Command& command, std::span<const Token> number) const {
        const Value times = number_in(vocabulary_, words_in(number)).value_or(0);
        const Action& action = command.actions.front();
        if (command.several || times < 1 || times > most_repeats ||
            world_.verbs[action.verb].about_the_game) {
            return Failure{ErrorKind::refused,
                           Wording(view_).message("cannot_repeat"_msg, {.number = most_repeats})};
        }
        return Command{std::vector(static_cast<std::size_t>(times), action)};
    }

    View view_;
    const Referents& referents_;
    const Answers& answers_;
    const Recital* recital_;
    ThingId actor_;
    const World& world_ = view_.world();
    const Vocabulary& vocabulary_ = world_.vocabulary;
    int depth_ = 0;
    int rephrasings_ = 0;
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
                         const Answers& answers, const Recital* recital) {
    return Interpreter(view, referents, answers, recital).interpret(sentence);
}

void remember(View view, const Command& command, Referents& referents) {
    Things nouns;
    for (const Action& action : command.actions) {
        for (const ThingId thing : {action.actor, action.second, action.noun}) {
            const bool is_somebody = thing && (can_be_called(view, thing, Pronoun::she) ||
                                               can_be_called(view, thing, Pronoun::he));
            referents.person = is_somebody ? thing : referents.person;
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
    if (nouns.size() > 1 || (nouns.size() == 1 && (view.has(nouns.front(), property::plural) ||
                                                   view.definition(nouns.front()).pronoun == Pronoun::they ||
                                                   referents.them.size() < 2))) {
        referents.them = nouns;
    }
}

} // namespace frupal
