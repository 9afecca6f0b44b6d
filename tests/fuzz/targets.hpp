#pragma once

#include <array>
#include <string_view>

// Each target gives any bytes to one of the program's readers, and uses what comes out. It returns whether
// they were accepted whole, and throws only if the program is at fault.
namespace frupal::fuzz {

/// Lines typed at a game of the stage. Words on the first line choose the game's options.
bool type_commands(std::string_view input);

/// Lines such as "if CONDITION", "say TEXT" and "set score += 1", compiled and run on the stage.
bool run_expressions(std::string_view input);

/// A world file. What follows a line "# lib.yaml" is a library of that name.
bool open_world(std::string_view input);

/// A save of the stage, without its `file`, `sources` and `checksum`.
bool open_save(std::string_view input);

struct Target {
    /// Also the name of its folder of seeds and of its dictionary.
    std::string_view name;
    bool (*run)(std::string_view input);
};

inline constexpr std::array<Target, 4> targets{{{"commands", type_commands},
                                                {"expressions", run_expressions},
                                                {"world", open_world},
                                                {"save", open_save}}};

} // namespace frupal::fuzz
