#pragma once

#include "world/world.hpp"

// Which of a world's commands the menu and `help` show, and in what words.
namespace frupal {

/// The first word that the world's `directions` give for it, or else its id.
std::string direction_word(const World& world, Direction direction);

/// Those that the world's rooms and maps have any use for.
std::vector<Direction> directions_in(const World& world);

/// The words that start a verb: "grab", "switch on". They are the world's own if it has some.
std::string verb_words(const World& world, VerbId verb);

/// A command that starts with the verb's standard words, with verb_words() in their place.
std::string in_own_words(const World& world, VerbId verb, const std::string& command);

/// It is `hidden`, or is the answer to a puzzle: a verb with no `help` and no `hotkey`, whose rules are for
/// some thing, some place or some condition.
bool is_secret(const World& world, VerbId verb);

/// False for a standard command that can do nothing in this world, such as `buy` where there is no money.
bool is_of_use(const World& world, std::string_view verb);

/// Whether "follow the clue" has its standard meaning.
bool can_follow_clues(const World& world);

/// A line of `help`: "buy THING" and what it does.
struct HelpLine {
    enum class Group : std::uint8_t { the_worlds, standard, about_the_game };

    std::string usage;
    std::string meaning;
    Group group = Group::standard;
};

/// In the order of their groups.
std::vector<HelpLine> help_lines(const World& world);

} // namespace frupal
