#include "generate/tower.hpp"
#include "generate/world_text.hpp"

#include <fmt/format.h>

namespace frupal::generation {
namespace {

using RoomTexts = Raster<const RoomText*>;

/// From the lowest. Each is also a group of rooms in the kit.
constexpr std::array<const char*, Tower::floors> floor_names{"cellar", "ground", "top"};

const char* floor_name(int floor) {
    return floor_names.at(static_cast<std::size_t>(floor));
}

RoomTexts deal_rooms(const Tower& tower, const TowerKit& kit, Dice& dice) {
    std::map<std::string, std::vector<const RoomText*>> decks;
    for (const auto& [group, rooms] : kit.rooms) {
        for (const RoomText& room : rooms) {
            decks[group].push_back(&room);
        }
        dice.shuffle(decks[group]);
    }
    // Each floor gets an equal share of the rooms that suit any, so that none runs short.
    int floor = 0;
    for (const RoomText* room : decks.at("anywhere")) {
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
        std::vector<const RoomText*>& deck = decks.at(group_for(room));
        texts[room] = deck.at(deck.size() - 1);
        deck.pop_back();
    }
    return texts;
}

const std::string& thing_in(const Tower& tower, const TowerKit& kit, Chamber room) {
    return kit.things.at(static_cast<std::size_t>(tower.contents[room]));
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
            ways.push_back(fmt::format("{}: {}", id_of(way), texts[*next]->id));
        }
    }
    return join(ways, ", ");
}

} // namespace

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
        building, folded_block(intro, 2), texts[tower.start]->id, kit.capacity, kit.rules);
    for (const Chamber room : tower.rooms()) {
        const RoomText& words = *texts[room];
        if (room.x == 0) {
            text += fmt::format("\n  # ---- Floor: {}, from left to right\n", floor_name(room.y));
        }
        text += fmt::format("  {}:\n    name: {}\n    description: {}    brief: {}\n", words.id, words.name,
                            folded_block(words.description + signs(tower, kit, room, dice), 6), words.brief);
        if (const std::string& thing = thing_in(tower, kit, room); !thing.empty()) {
            text += fmt::format("    things: [{}]\n", thing);
        }
        text += fmt::format("    exits: {{{}}}\n", exits(tower, texts, room));
    }
    return text;
}

} // namespace frupal::generation
