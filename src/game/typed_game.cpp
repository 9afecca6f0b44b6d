#include "game/typed_game.hpp"

#include "command/answers.hpp"
#include "command/choices.hpp"
#include "command/interpreter.hpp"
#include "command/sense.hpp"
#include "engine/state/conversation.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "engine/step.hpp"
#include "game/game.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

using Role = FormPart::Role;

/// The longest word for it, so "second" and not "2nd". Empty if there is none.
std::string ordinal_for(const Vocabulary& vocabulary, Value position) {
    std::string best;
    for (const auto& [word, value] : vocabulary.ordinals) {
        if (value == position && std::pair(word.size(), word) > std::pair(best.size(), best)) {
            best = word;
        }
    }
    return best;
}

/// Ways to name a thing, the plainest first.
Words names_for(View view, ThingId thing, ThingId actor = {}) {
    const auto plain = [&](ThingId one) { return join(words_of(Wording(view).name(one)), " "); };
    Words names{plain(thing), join(words_of(view.definition(thing).id), " ")};
    if (const ThingId holder = view.location(thing).thing()) {
        names.push_back(plain(thing) + " " + Wording(view).message("word_in"_msg) + " " + plain(holder));
    }
    if (const std::optional<Direction> side = direction_to(view, thing)) {
        names.insert(names.begin() + 1, std::string(id_of(*side)) + " " + plain(thing));
    }
    // Where the parser would rather take another of the same name, only "the second key" will do.
    const Things at_hand = things_at_hand(view, actor);
    const auto namesakes = std::ranges::count_if(at_hand, [&](ThingId other) {
        return contains_phrase(words_of(plain(other)), words_of(names.front()));
    });
    for (Value position = 1; namesakes > 1 && position <= std::ssize(at_hand); ++position) {
        if (const std::string ordinal = ordinal_for(view.world().vocabulary, position); !ordinal.empty()) {
            names.push_back(ordinal + " " + plain(thing));
        }
    }
    return names;
}

/// A thing is put "on" a supporter, though "in" would do as well.
Words words_for(View view, const FormPart& part, const Action& action) {
    Words words = part.words;
    if (view.is(action.second, Kind::supporter)) {
        const std::string on = Wording(view).message("word_on"_msg);
        std::ranges::stable_partition(words, [&](const std::string& word) { return word == on; });
    }
    return words;
}

Words choices_for(View view, const FormPart& part, const Action& action) {
    switch (part.role) {
    case Role::word: return part.optional ? Words{""} : words_for(view, part, action);
    case Role::direction: return action.direction ? Words{std::string(id_of(*action.direction))} : Words();
    case Role::number: return action.number ? Words{std::to_string(*action.number)} : Words();
    case Role::noun: return action.noun ? names_for(view, action.noun, action.actor) : Words();
    case Role::second: return action.second ? names_for(view, action.second, action.actor) : Words();
    default: return action.topic.empty() ? Words() : Words{action.topic, '"' + action.topic + '"'};
    }
}

std::string answer_for(View view, const Things& choices, ThingId wanted) {
    const std::string word =
        wanted ? join(words_of(Wording(view).name(wanted)), " ") : Wording(view).message("word_hands"_msg);
    return read_answer(view, choices, word).things == Things{wanted}
               ? word
               : std::to_string(std::ranges::find(choices, wanted) - choices.begin() + 1);
}

/// The sentence and its answers, if they come to the action.
std::optional<Words> try_sentence(View view, const std::string& sentence, Action wanted) {
    wanted.tools.clear();
    Words lines{sentence};
    Answers answers;
    while (!answer_in(view, sentence) && split_line(view, sentence, {}).rest.empty() && answers.size() <= 2) {
        const Interpretation meaning = interpret(view, sentence, {}, answers);
        if (const auto* command = std::get_if<Command>(&meaning)) {
            Action found = command->actions.front();
            found.topic = words_of(found.topic) == words_of(wanted.topic) ? wanted.topic : found.topic;
            return command->actions.size() == 1 && found == wanted ? std::optional(lines) : std::nullopt;
        }
        const auto* clarification = std::get_if<Clarification>(&meaning);
        const auto offered = [&](ThingId thing) {
            return clarification != nullptr && thing &&
                   std::ranges::count(clarification->choices, thing) != 0;
        };
        const bool noun_is_settled = std::ranges::any_of(
            answers, [&](const auto& answer) { return answer.second.front() == wanted.noun; });
        const bool asks_for_noun = offered(wanted.noun) && !(noun_is_settled && offered(wanted.second));
        const bool asks_for_actor = answers.empty() && offered(wanted.actor);
        const ThingId choice = asks_for_actor ? wanted.actor : asks_for_noun ? wanted.noun : wanted.second;
        if (!offered(choice) || !answers.emplace(clarification->key, Things{choice}).second) {
            break;
        }
        lines.push_back(answer_for(view, clarification->choices, choice));
    }
    return std::nullopt;
}

std::optional<Words> try_form(View view, std::span<const FormPart> parts, const std::string& so_far,
                              const Action& action) {
    if (parts.empty()) {
        return try_sentence(view, std::string(trim(so_far)), action);
    }
    for (const std::string& choice : choices_for(view, parts.front(), action)) {
        if (std::optional<Words> lines =
                try_form(view, parts.subspan(1), choice.empty() ? so_far : so_far + " " + choice, action)) {
            return lines;
        }
    }
    return std::nullopt;
}

std::optional<Words> lines_for_answer(View view, const Action& action) {
    const Prompt* prompt = open_prompt(view);
    if (prompt == nullptr || !action.number) {
        return std::nullopt;
    }
    const auto choice = static_cast<std::size_t>(*action.number - 1);
    const std::vector<std::size_t> open = open_choices(view);
    Words tries{std::to_string(std::ranges::find(open, choice) - open.begin() + 1)};
    if (prompt->form == Prompt::Form::free) {
        tries = {action.topic};
    } else if (prompt->form == Prompt::Form::yes_or_no) {
        tries.insert(tries.begin(), Wording(view).message(choice == 0 ? "choice_yes"_msg : "choice_no"_msg));
    }
    const auto line = std::ranges::find_if(tries, [&](const std::string& one) {
        return !one.starts_with('#') && answer_in(view, one) == answer_action(choice, action.topic);
    });
    return line != tries.end() ? std::optional(Words{*line}) : std::nullopt;
}

State state_after_action(View view, const Action& action) {
    State state = view.state();
    Journal journal;
    step(view.world(), state, action, journal);
    return state;
}

/// Higher is more like what a person would type.
int naturalness(View view, const Action& action) {
    const Verb& verb = view.world().verbs[action.verb];
    const auto is_apt = [&](Sense sense, ThingId thing) {
        return !thing || makes_sense(view, sense, thing, action.verb, action.actor) ? 1 : 0;
    };
    const int apt_slots = is_apt(verb.noun, action.noun) + is_apt(verb.second, action.second);
    return action.noun == action.second ? 0 : 1 + apt_slots;
}

} // namespace

Action most_natural(View view, Action action) {
    constexpr int most_tries = 16;
    int tries = 0;
    // The parser may take every wording of it for something else, as with "open" and an obstacle.
    int best = action.noun && !lines_for(view, action) ? -1 : naturalness(view, action);
    for (ThingId Action::*slot : {&Action::second, &Action::noun}) {
        for (const ThingId thing : action.*slot ? things_at_hand(view, action.actor) : Things()) {
            Action other = action;
            other.*slot = thing;
            if (naturalness(view, other) > best && ++tries <= most_tries &&
                state_after_action(view, other) == state_after_action(view, action) &&
                lines_for(view, other)) {
                best = naturalness(view, other);
                action = std::move(other);
            }
        }
    }
    return action;
}

std::optional<Words> lines_for(View view, const Action& action) {
    const World& world = view.world();
    if (action.verb == verb::named("take_answer")) {
        return lines_for_answer(view, action);
    }
    // A world's own way of putting it comes first.
    std::vector<std::size_t> forms = world.verbs[action.verb].forms;
    std::ranges::stable_sort(forms, std::greater(), [&](std::size_t form) {
        return world.verbs[action.verb].is_basic ? 0 : world.vocabulary.forms[form].rank;
    });
    for (const std::string& name : action.actor ? names_for(view, action.actor) : Words{""}) {
        const std::string address = name.empty() ? "" : name + ",";
        for (const std::size_t form : forms) {
            if (std::optional<Words> lines =
                    try_form(view, world.vocabulary.forms[form].parts, address, action)) {
                return lines;
            }
        }
    }
    return std::nullopt;
}

std::optional<Words> typed_game(const std::shared_ptr<const World>& world, std::uint64_t seed,
                                std::span<const Action> plan, Deadline deadline) {
    Game game(world, {.seed = seed, .in_memory = true});
    State expected = game.view().state();
    Journal journal;
    Words all;
    for (const Action& action : plan) {
        const std::optional<Words> lines = lines_for(game.view(), most_natural(game.view(), action));
        if (!lines || has_passed(deadline)) {
            return std::nullopt;
        }
        for (const std::string& line : *lines) {
            game.submit(all.emplace_back(line));
        }
        for (const ToolChoice& choice : action.tools) {
            if (game.question() && !game.question()->is_the_worlds) {
                Things tools = fitting_tools(game.view(), choice.obstacle);
                tools.emplace_back();
                game.submit(all.emplace_back(answer_for(game.view(), tools, choice.tool)));
            }
        }
        step(*world, expected, action, journal);
        if (game.view().state() != expected) {
            return std::nullopt;
        }
    }
    return all;
}

} // namespace frupal
