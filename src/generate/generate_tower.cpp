// Dresses a tower's layout in the kit's words, writes its file, and wins it.
#include "generate/tower.hpp"
#include "generate/world_file.hpp"
#include "load/yaml/built_in.hpp"
#include "load/yaml/source_text.hpp"
#include "platform/bundle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace frupal {
namespace {

using namespace generation;

constexpr const char* model_path = "worlds/tower.yaml";

/// The model's text, comments and all, without the keys that belong to that one tower.
std::string shared_sections(const Node& model) {
    static constexpr std::array<std::string_view, 7> own_keys{"format", "title", "blurb", "intro",
                                                              "hero",   "rooms", "tests"};
    const std::string text = normalize_source(bundled_text(model_path).value());
    const std::vector<std::string_view> lines = split(text, '\n');
    std::string shared;
    std::size_t end = lines.size();
    for (const Entry& entry : std::views::reverse(model.entries)) {
        std::size_t start = entry.key.spot.line - 1;
        while (start > 0 && lines[start - 1].starts_with('#')) {
            --start;
        }
        if (std::ranges::count(own_keys, entry.key.text) == 0) {
            const auto section = std::span(lines).subspan(start, end - start);
            shared.insert(0, join(Words(section.begin(), section.end()), "\n") + "\n");
        }
        end = start;
    }
    return shared;
}

/// worlds/kits/tower.yaml, and the parts of the bundled tower that hold for a tower of any shape.
struct TowerKit {
    Problems problems;
    Node model = read_built_in(problems, model_path);
    Node parts = read_built_in(problems, "worlds/kits/tower.yaml");
    std::string rules = shared_sections(model);
    std::map<std::string, Words> words = kit_words(parts);

    int capacity() const { return std::stoi(model.find("hero")->find("capacity")->text); }
};

/// As the kit names them.
constexpr std::array<std::string_view, 8> content_ids{"nothing", "weapon", "charm",     "guard",
                                                      "boss",    "prize",  "up_stairs", "down_stairs"};

/// For each room, an entry of the kit: its name, and a list of its description and its brief.
using RoomTexts = Raster<const Entry*>;

std::string room_id(const Entry* room) {
    return replace_all(lower_case(room->key.text), " ", "_");
}

/// From the lowest. Each is also a group of rooms in the kit.
constexpr std::array<const char*, Tower::floors> floor_names{"cellar", "ground", "top"};

const char* floor_name(int floor) {
    return floor_names.at(static_cast<std::size_t>(floor));
}

RoomTexts deal_rooms(const Tower& tower, const TowerKit& kit, Dice& dice) {
    std::map<std::string, std::vector<const Entry*>> decks;
    for (const auto& [group, rooms] : kit.parts.find("rooms")->entries) {
        for (const Entry& room : rooms.entries) {
            decks[group.text].push_back(&room);
        }
    }
    for (auto& [group, deck] : decks) {
        dice.shuffle(deck);
    }
    // Each floor gets an equal share of the rooms that suit any, so that none runs short.
    int floor = 0;
    for (const Entry* room : decks.at("anywhere")) {
        decks.at(floor_name(floor++ % Tower::floors)).push_back(room);
    }
    for (const char* name : floor_names) {
        dice.shuffle(decks.at(name));
    }
    const auto group_for = [&](Chamber room) {
        switch (tower.contents[room]) {
        case Content::boss: return "boss";
        case Content::prize: return "prize";
        default: return room == tower.start ? "start" : floor_name(room.y);
        }
    };
    RoomTexts texts(tower.width());
    for (const Chamber room : tower.rooms()) {
        std::vector<const Entry*>& deck = decks.at(group_for(room));
        texts[room] = deck.at(deck.size() - 1);
        deck.pop_back();
    }
    return texts;
}

const std::string& thing_in(const Tower& tower, const TowerKit& kit, Chamber room) {
    return kit.parts.find("things")
        ->find(content_ids.at(static_cast<std::size_t>(tower.contents[room])))
        ->text;
}

std::string plan(const Tower& tower, const TowerKit& kit) {
    std::string text;
    for (int y = Tower::floors - 1; y >= 0; --y) {
        Words rooms;
        for (Chamber room{0, y}; room.x < tower.width(); ++room.x) {
            const std::string& thing = thing_in(tower, kit, room);
            rooms.push_back(room == tower.start ? "START" : thing.empty() ? "(empty)" : thing);
        }
        text += fmt::format("#   {:<8} {}\n", floor_name(y), join(rooms, " - "));
    }
    return text;
}

/// What a room says of its place in this tower: a warning before the boss, and the way to the charm.
std::string signs(const Tower& tower, const TowerKit& kit, Chamber room, Dice& dice) {
    const auto sign = [&](const std::string& group, Chamber to) {
        const Direction way = tower.heading(room, to);
        const std::string& side = kit.words.at(std::string(id_of(way))).front();
        return " " + replace_all(dice.pick(kit.words.at(group)), "{way}", side);
    };
    const Chamber boss = tower.only(Content::boss);
    const Chamber charm = tower.only(Content::charm);
    std::string text;
    if (tower.contents[room] != Content::prize && tower.way(room, boss).size() == 1) {
        text += sign("before_boss", boss);
    }
    Chamber fork = tower.start;
    while (tower.heading(fork, boss) == tower.heading(fork, charm)) {
        fork = tower.way(fork, boss).front();
    }
    return room == fork ? text + sign("to_charm", charm) : text;
}

std::string exits(const Tower& tower, const RoomTexts& texts, Chamber room) {
    Words ways;
    for (const Direction way : {Direction::west, Direction::east, Direction::up, Direction::down}) {
        if (const std::optional<Chamber> next = tower.beyond(room, way)) {
            ways.push_back(fmt::format("{}: {}", id_of(way), room_id(texts[*next])));
        }
    }
    return join(ways, ", ");
}

std::string write_tower(const Tower& tower, const TowerKit& kit, const Recipe& recipe, Dice& dice) {
    const RoomTexts texts = deal_rooms(tower, kit, dice);
    const std::string difficulty(difficulty_ids.at(static_cast<std::size_t>(recipe.difficulty)));
    const std::string& shape = dice.pick(kit.words.at("shapes"));
    const std::string& building = dice.pick(kit.words.at("buildings"));
    const std::string intro =
        join(Words{dice.pick(kit.words.at("stories")), kit.words.at("how_to_play").front(),
                   kit.words.at(difficulty).front()},
             " ");

    std::string text = opening_comment("tower", recipe, tower.width()) + "#\n" + plan(tower, kit);
    text += fmt::format(
        "\nformat: 1\ntitle: The {} {}\nintro: {}\nhero: {{start: {}, capacity: {}}}\n\n{}rooms:", shape,
        building, folded_block(intro, 2), room_id(texts[tower.start]), kit.capacity(), kit.rules);
    for (const Chamber room : tower.rooms()) {
        const auto& [name, words] = *texts[room];
        if (room.x == 0) {
            text += fmt::format("\n  # ---- Floor: {}, from left to right\n", floor_name(room.y));
        }
        text += fmt::format(
            "  {}:\n    name: {}\n    description: {}    brief: {}\n", room_id(texts[room]), name.text,
            folded_block(words.items.at(0).text + signs(tower, kit, room, dice), 6), words.items.at(1).text);
        if (const std::string& thing = thing_in(tower, kit, room); !thing.empty()) {
            text += fmt::format("    things: [{}]\n", thing);
        }
        text += fmt::format("    exits: {{{}}}\n", exits(tower, texts, room));
    }
    return text;
}

/// Wins by fetching one weapon for each fight.
Generated climb(Playthrough game, Tower tower, std::string_view fight_verb) {
    const View view = game.view();
    Chamber here = tower.start;
    // Walks to a room and does something to what is there, which leaves it empty.
    const auto visit = [&](Chamber room, VerbId verb) {
        for (const Chamber next : tower.way(here, room)) {
            game.play(go_action(tower.heading(here, next)));
            here = next;
        }
        game.play({verb, view.contents(view.here()).at(0)});
        tower.contents[room] = Content::nothing;
    };
    const auto beat = [&](Chamber foe) {
        const auto effort = [&](Chamber weapon) {
            const Chambers way = tower.way(here, weapon);
            return std::pair(tower.is_guarded(way), way.size() + tower.way(weapon, foe).size());
        };
        visit(std::ranges::min(tower.holding(Content::weapon), {}, effort), verb::named("take"));
        visit(foe, view.world().find_verb(fight_verb));
    };
    std::ranges::for_each(tower.guards_to_beat, beat);
    visit(tower.only(Content::charm), verb::named("take"));
    beat(tower.only(Content::boss));
    visit(tower.only(Content::prize), verb::named("take"));
    return game.finish();
}

} // namespace

Generated generate_tower(const Recipe& recipe) {
    static const TowerKit kit;
    Dice dice(recipe.seed);
    const Tower tower =
        lay_out_tower(dice, recipe.size.value_or(tower_sizes.usual), recipe.difficulty, kit.capacity());
    return climb({write_tower(tower, kit, recipe, dice), "tower.yaml"}, tower, kit.parts.find("fight")->text);
}

} // namespace frupal
