#pragma once

#include "load/problems.hpp"

#include <algorithm>
#include <array>

// The tables of a Scott Adams game, with their packed numbers taken apart.
namespace frupal::scott {

// The interpreter gives these numbers a meaning of its own.
inline constexpr int go_verb = 1;
inline constexpr int get_verb = 10;
inline constexpr int drop_verb = 18;
inline constexpr int lamp_item = 9;
inline constexpr int dark_flag = 15;
inline constexpr int lamp_out_flag = 16;
/// Where items are kept that are out of play.
inline constexpr int storeroom = 0;
inline constexpr int carried = 255;
/// Nouns 1 to 6, and the order of a room's exits.
inline constexpr std::array<std::string_view, 6> directions{"north", "south", "east", "west", "up", "down"};

/// The other values show a message.
enum class Opcode : std::uint8_t {
    get = 52,
    drop,
    go_to,
    destroy,
    set_dark,
    clear_dark,
    set_flag,
    destroy_too,
    clear_flag,
    die,
    put,
    game_over,
    look,
    score,
    inventory,
    set_flag_0,
    clear_flag_0,
    refill_lamp,
    clear_screen,
    save,
    swap_items,
    go_on,
    get_past_limit,
    put_with,
    look_too,
    count_down,
    print_counter,
    set_counter,
    swap_room,
    swap_counter,
    add,
    subtract,
    print_noun,
    print_noun_line,
    print_line,
    swap_saved_room,
    pause,
    picture
};

struct Condition {
    int code = 0;
    int value = 0;
};

struct Action {
    /// 0 for an action that happens by itself.
    int verb = 0;
    /// 0 for any noun. Without a verb, the chance in 100.
    int noun = 0;
    std::vector<Condition> conditions;
    /// The opcodes take these in order.
    std::vector<int> parameters;
    std::vector<Opcode> opcodes;
    std::string comment;

    bool has(Opcode opcode) const { return std::ranges::count(opcodes, opcode) != 0; }
};

struct Room {
    /// 0 for no exit.
    std::array<int, directions.size()> exits{};
    std::string text;
};

struct Item {
    std::string text;
    /// The noun by which GET and DROP move it without an action.
    std::optional<std::string> word;
    int start = storeroom;

    bool is_treasure() const { return text.starts_with('*'); }
};

struct Database {
    int carry_limit = 0;
    int start = 0;
    int treasures = 0;
    int word_length = 0;
    /// -1 for a lamp that never runs out.
    int lamp_turns = 0;
    int treasure_room = 0;
    std::vector<Action> actions;
    /// A word that starts with `*` is a synonym of the one before.
    Words verbs;
    Words nouns;
    std::vector<Room> rooms;
    Words messages;
    std::vector<Item> items;

    /// What the opcode shows; null if it is no message, or the game lacks it.
    const std::string* message(Opcode opcode) const;

    /// The actions that run on after this one, each if its own conditions hold.
    std::span<const Action> continuations(std::size_t action) const;
};

/// Reads the only file of `problems`. At a mistake, it records the place and throws LoadAbandoned.
Database read_database(Problems& problems);

} // namespace frupal::scott
