#include "game/dialogue/world_question.hpp"

#include "command/answers.hpp"
#include "command/forms.hpp"
#include "command/interpreter.hpp"
#include "engine/state/conversation.hpp"
#include "game/dialogue/questions.hpp"
#include "game/game_commands.hpp"
#include "platform/unicode.hpp"

namespace frupal {

std::optional<Question> put_worlds_question(const CurrentGame& game, Reply& reply) {
    const Prompt* prompt = open_prompt(game.view());
    if (prompt == nullptr) {
        return std::nullopt;
    }
    const Wording wording = game.telling();
    const Action asked = asking_action(game.view());
    const auto text_of = [&](TextId id) {
        return wording.expand(game.world().texts[id], {.action = &asked, .it = asked.noun});
    };
    Question question{text_of(prompt->text), {}, prompt->form == Prompt::Form::yes_or_no, true};
    if (question.confirms) {
        question.choices = {wording.message("choice_yes"_msg), wording.message("choice_no"_msg)};
    } else if (prompt->form == Prompt::Form::choices) {
        for (const std::size_t choice : open_choices(game.view())) {
            question.choices.push_back(text_of(prompt->choices[choice].text));
        }
    }
    return put_question(wording, std::move(question), reply);
}

bool heeds_question(const World& world, const Interpretation& meaning) {
    const auto* command = std::get_if<Command>(&meaning);
    if (command == nullptr) {
        return false;
    }
    const VerbId verb = command->actions.front().verb;
    const GameCommand* own = find_game_command(world, verb);
    return verb == verb::named("take_answer") || (own != nullptr && !own->has(GameCommand::takes_turns));
}

bool may_follow_question(const CurrentGame& game, std::string_view sentence) {
    if (!answer_in(game.view(), sentence)) {
        const Interpretation meaning = interpret(game.view(), sentence, game.conversation.referents);
        // `again` would play a turn.
        return heeds_question(game.world(), meaning) &&
               std::get<Command>(meaning).actions.front().verb != game.world().find_verb("again");
    }
    return open_prompt(game.view())->form != Prompt::Form::free &&
           !direction_in(game.world().vocabulary, words_of(sentence));
}

} // namespace frupal
