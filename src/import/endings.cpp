#include "import/endings.hpp"

#include "platform/unicode.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

namespace frupal::scott {
namespace {

constexpr int hero_is_in_room = 4;

// A space at the end makes a whole word of one of these, which otherwise need only start a word.
constexpr auto praise = std::to_array<std::string_view>(
    {"congrat",   "well done",  "hurra",   "hooray",  "bravo",    "brilliant", "fantastic", "hero ",
     "succeeded", "successful", "victor",  "triumph", "won ",     "win ",      "winner",    "accomplished",
     "completed", "survived",   "rescued", "did it ", "done it ", "made it "});
constexpr auto doom = std::to_array<std::string_view>(
    {"dead ", "death", "die ", "died", "killed", "kills", "lost", "lose", "sorry", "fail", "shot ", "drown",
     "suffocat", "destroyed", "attack", "too late", "not "});

bool has_any(const std::string& text, std::span<const std::string_view> starts) {
    const std::string words = ' ' + join(words_of(text), " ") + ' ';
    return std::ranges::any_of(starts, [&](std::string_view start) {
        return words.find(' ' + std::string(start)) != std::string::npos;
    });
}

std::vector<int> endings_of(const Database& game) {
    std::vector<int> endings;
    for (int number = 0; number < std::ssize(game.actions); ++number) {
        if (game.actions.begin()[number].has(Opcode::game_over)) {
            endings.push_back(number);
        }
    }
    return endings;
}

/// The action that the player or a chance sets off, which this one continues.
const Action& head_of(const Database& game, int number) {
    const Action* action = &game.actions.begin()[number];
    while (action != game.actions.data() && action->verb == 0 && action->noun == 0) {
        --action;
    }
    return *action;
}

bool is_quitting(const Action& action) {
    return action.verb != 0 && action.noun == 0 && action.conditions.empty();
}

/// The last room is where the dead go.
bool kills_the_hero(const Database& game, int number) {
    const Action& head = head_of(game, number);
    const Action& action = game.actions.begin()[number];
    return action.has(Opcode::die) || head.has(Opcode::die) ||
           std::ranges::any_of(head.conditions, [&](const Condition& condition) {
               return condition.code == hero_is_in_room && condition.value + 1 == std::ssize(game.rooms);
           });
}

} // namespace

std::string words_of_ending(const Database& game, int action) {
    Words said;
    const Action& last = game.actions.begin()[action];
    for (const Action& one : std::span(&head_of(game, action), &last + 1)) {
        // A continuation with conditions of its own may belong to another outcome.
        const bool is_certain = &one == &last || &one == &head_of(game, action) || one.conditions.empty();
        for (const Opcode opcode : one.opcodes) {
            if (const std::string* message = game.message(opcode); message != nullptr && is_certain) {
                said.push_back(printable(*message));
            }
        }
    }
    return join(split_at_spaces(join(said, " ")), " ");
}

std::set<int> guess_wins(const Database& game) {
    std::set<int> praised;
    // By how many conditions they have, since a win is usually the hardest ending to bring about.
    std::map<std::size_t, std::set<int>> neutral;
    for (const int number : endings_of(game)) {
        const std::string words = words_of_ending(game, number);
        const bool is_doomed = has_any(words, doom);
        if (has_any(words, praise) && !(is_doomed && kills_the_hero(game, number))) {
            praised.insert(number);
        } else if (!is_doomed && !kills_the_hero(game, number) &&
                   !is_quitting(game.actions.begin()[number])) {
            neutral[head_of(game, number).conditions.size()].insert(number);
        }
    }
    return !praised.empty() || game.treasures > 0 || neutral.empty() ? praised : neutral.rbegin()->second;
}

std::set<int> named_wins(const Database& game, const std::set<int>& named) {
    const std::vector<int> endings = endings_of(game);
    std::set<int> wins;
    for (const int number : named) {
        const bool exists = number >= 0 && number < std::ssize(game.actions);
        const auto more = exists ? std::ssize(game.continuations(static_cast<std::size_t>(number))) : 0;
        const auto first = std::ranges::lower_bound(endings, number);
        const auto last = std::ranges::upper_bound(endings, number + more);
        if (first == last) {
            throw std::invalid_argument(
                fmt::format("action {} {}. The actions that end the game are: {}", number,
                            exists ? "does not end the game"
                                   : fmt::format("is not among 0 to {}", game.actions.size() - 1),
                            endings.empty() ? "none" : fmt::to_string(fmt::join(endings, ", "))));
        }
        wins.insert(first, *first == number ? first + 1 : last);
    }
    return wins;
}

} // namespace frupal::scott
