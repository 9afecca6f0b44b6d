#include "command/sentences.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace frupal::testing {
namespace {

/// Those of `these` that `others` lacks, each with a sign before it.
void add_difference(const std::string& these, const std::string& others, const char* sign, Words& outcome) {
    Words left = split_at_spaces(others);
    Words found;
    for (const std::string& id : split_at_spaces(these)) {
        if (const auto same = std::ranges::find(left, id); same != left.end()) {
            left.erase(same);
        } else {
            found.push_back(sign + id);
        }
    }
    std::ranges::sort(found);
    outcome.insert(outcome.end(), found.begin(), found.end());
}

} // namespace

void check_sentences(const std::shared_ptr<const World>& world, std::initializer_list<Sentence> table) {
    for (const Sentence& sentence : table) {
        Play play(world, {.in_memory = true});
        const std::string carried = play.carrying();
        const std::string place = play.place();
        std::string reply;
        for (const std::string_view line : split(sentence.typed, '|')) {
            reply = play(line);
        }
        Words outcome;
        add_difference(play.carrying(), carried, "+", outcome);
        add_difference(carried, play.carrying(), "-", outcome);
        if (play.place() != place) {
            outcome.push_back("@" + play.place());
        }
        if (!play.error().empty()) {
            outcome.push_back("!" + play.error());
        }
        if (const auto& question = play.game.question()) {
            outcome.push_back("?" + std::to_string(question->choices.size()));
        }
        INFO("> ", sentence.typed, "\n", reply);
        CHECK(join(outcome, " ") == sentence.outcome);
        CHECK_MESSAGE(contains(reply, sentence.says), "expected: ", sentence.says);
    }
}

std::shared_ptr<const World> house() {
    return world_from(R"(
hero: {start: hall, things: [cloak, penny], money: gold}
stats: {gold: 10}
things:
  lamp: {is: device, name: brass lamp, words: [lantern], light: true}
  cloak: {name: velvet cloak, wearable: true}
  penny: {}
  iron_key: {}
  brass_key: {}
  red_gem: {}
  blue_gem: {}
  coin: {}
  tin_cup: {}
  clay_cup: {}
  shelf: {is: supporter, fixed: true, things: [tin_cup]}
  box: {is: container, fixed: true, openable: true, open: false, things: [ruby]}
  ruby: {}
  basket: {is: container, fixed: true, things: [apple, pear]}
  apple: {is: food}
  pear: {is: food}
  mural: {is: scenery, description: Ships and whales.}
  oak_door: {is: door, locked: true, key: iron_key}
  cook: {is: person, topics: {goat: It ran off., hello: Good day.}}
  pie: {is: food, price: 3}
  eclair: {name: éclair}
  door_3: {name: door 3, is: door}
  door_4: {name: door 4, is: door}
  axes_1: {}
  axes_2: {}
  notes: {name: "Dr. Moss's notes", text: Feed the goat.}
  shaker: {name: salt and pepper}
  saw: {}
  hammer: {}
  jack: {name: jack-in-the-box}
  orange: {}
  orange_hat: {wearable: true}
  watch: {name: pocket watch}
  amulet: {}
rooms:
  hall:
    description: A mural fills one wall.
    things: [lamp, iron_key, brass_key, red_gem, blue_gem, coin, coin, coin, clay_cup, shelf, box, basket, mural]
    exits: {north: {to: study, door: oak_door}, east: kitchen, west: attic}
  study: {things: [amulet], exits: {south: {to: hall, door: oak_door}}}
  kitchen: {things: [cook, pie, eclair], exits: {west: hall}}
  attic:
    things: [axes_1, axes_2, notes, shaker, saw, hammer, jack, orange, orange_hat, watch]
    exits: {east: hall, north: {to: study, door: door_3}, south: {to: kitchen, door: door_4}}
)");
}

std::shared_ptr<const World> field() {
    return world_from(R"(
use: frupal
hero: {start: field 1 1, things: [axe, iron_saw, hammer]}
things:
  iron_saw: {is: chain_saw}
  inn: {is: scenery, name: Gull Inn}
rooms:
  bar: {name: Bar, exits: {out: field 0 2}}
maps:
  field:
    tiles: |
      .....
      .....
      ...~.
    things: {2 1: oak, 1 0: boulder, 1 1: [baked_ham, binoculars], 0 1: inn, 2 2: chest}
    exits: {0 1: bar}
)");
}

} // namespace frupal::testing
