#pragma once

#include "game/current_game.hpp"

// What a question that a rule has asked does to the dialogue.
namespace frupal {

/// Adds the open question to the reply, and gives it; none if there is none.
std::optional<Question> put_worlds_question(const CurrentGame& game, Reply& reply);

/// Whether it is an answer, or a command about the game that leaves a question open.
bool heeds_question(const World& world, const Interpretation& meaning);

/// Whether a command that was typed ahead, on the line that led to the question, is still to be played. An
/// "n" that was meant as a step must not say no.
bool may_follow_question(const CurrentGame& game, std::string_view sentence);

} // namespace frupal
