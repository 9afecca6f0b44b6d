#include "command/interpreter.hpp"
#include "game/spelling.hpp"
#include "load/load.hpp"
#include "narrate/panel.hpp"
#include "platform/unicode.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>
#include <rapidcheck.h>

#include <algorithm>

namespace frupal::testing {
namespace {

std::vector<std::shared_ptr<const World>> bundled_samples() {
    std::vector<std::shared_ptr<const World>> worlds;
    for (const char* name : {"tower", "cave", "smugglers", "kingdom"}) {
        worlds.push_back(load_world(name).world);
        REQUIRE(worlds.back());
    }
    return worlds;
}

template <class Items>
auto one_of(const Items& items) {
    return items[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, items.size()))];
}

bool is_safe_to_print(const std::string& text) {
    return !find_invalid_utf8(text) && std::ranges::none_of(decode_utf8(text), [](char32_t one) {
        return one != U'\n' && is_control(one);
    });
}

void require_an_answer(Play& play, const std::string& line) {
    const Value turn = play.turn();
    const std::string reply = play(line);
    RC_ASSERT(is_safe_to_print(reply));
    // A step on to an empty cell shows on the map alone, and a comment is not for the game.
    RC_ASSERT(!reply.empty() || play.turn() != turn || trim(printable(line)).starts_with('#'));
    RC_ASSERT(
        is_safe_to_print(join(completions(play.game.view(), play.game.knowledge(), printable(line)), " ")));
}

/// Verbs, the words of what is at hand, and small words.
std::array<Words, 3> real_words(const Play& play) {
    const Vocabulary& vocabulary = play.game.world().vocabulary;
    std::array<Words, 3> words{
        Words(), completions(play.game.view(), play.game.knowledge(), "take "),
        Words{",", ".", "\"", "1", "2", "-1", "two", "first", "n", "east", "9223372036854775807"}};
    for (const auto& [word, forms] : vocabulary.forms_by_word) {
        words[0].push_back(word);
    }
    words[1].emplace_back("it");
    for (const auto& [word, classes] : vocabulary.classes) {
        words[2].push_back(word);
    }
    std::ranges::sort(words[2]);
    return words;
}

TEST_CASE("any bytes typed get an answer that is safe to print") {
    const auto worlds = bundled_samples();
    CHECK(rc::check([&] {
        Play play(one_of(worlds), {.in_memory = true});
        const Words starts{"", "take ", "say ", "save ", "go to ", "oops ", "x \""};
        for (int line = 0; line < 10; ++line) {
            const auto bytes = *rc::gen::arbitrary<std::vector<unsigned char>>();
            require_an_answer(play, one_of(starts) + std::string(bytes.begin(), bytes.end()));
        }
    }));
}

TEST_CASE("any string of real words gets an answer") {
    const auto worlds = bundled_samples();
    CHECK(rc::check([&] {
        Play play(one_of(worlds), {.confirm = *rc::gen::arbitrary<bool>(), .in_memory = true});
        const std::array<Words, 3> words = real_words(play);
        const std::vector<std::size_t> sorts{0, 1, 1, 1, 2, 2, 2};
        for (int line = 0; line < 20; ++line) {
            Words typed{one_of(words[one_of(std::vector<std::size_t>{0, 0, 0, 1, 2})])};
            for (int more = *rc::gen::inRange(0, 8); more > 0; --more) {
                typed.push_back(one_of(words[one_of(sorts)]));
            }
            require_an_answer(play, join(typed, " "));
        }
    }));
}

TEST_CASE("every command that the menu offers is understood as it stands") {
    const auto worlds = bundled_samples();
    CHECK(rc::check([&] {
        Play play(one_of(worlds), {.in_memory = true});
        for (int turn = 0; turn < 60 && play.status() == "playing"; ++turn) {
            const View view = play.game.view();
            const std::vector<Offer> menu = offers(view, play.game.knowledge());
            for (const Offer& offer : menu) {
                RC_LOG() << offer.command << '\n';
                const Split split = split_line(view, offer.command, {});
                RC_ASSERT(split.rest.empty());
                const Interpretation meaning = interpret(view, split.first, {});
                const auto* command = std::get_if<Command>(&meaning);
                RC_ASSERT(command != nullptr && command->actions.size() == 1);
            }
            if (!menu.empty()) {
                play(play.game.question() ? "1" : one_of(menu).command);
            }
        }
    }));
}

} // namespace
} // namespace frupal::testing
