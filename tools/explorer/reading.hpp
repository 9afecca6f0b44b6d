#pragma once

#include "explorer/shown.hpp"

// Makes sense of the game's printed English.
namespace frupal::explorer {

/// Something to fetch.
struct Need {
    /// In lower case, and perhaps only a part of the thing's name.
    std::string name;
    /// None until it is known.
    std::optional<int> price;
};

/// What to fetch, in order. The last wins the game.
std::vector<Need> read_intro(const std::string& text);

/// What a worked-out clue says.
struct Claim {
    int from_western_border = 0;
    std::string subject;
    Point offset;
};

std::optional<Claim> read_clue(const std::string& text);

struct Notice {
    /// Stretches to walk one after another.
    std::vector<Point> legs;
    /// What is for sale that way.
    std::optional<Need> advertises;
    /// The place that it says to look for.
    std::optional<Need> recommends;
};

/// Where it offers several ways, `fork` picks one, counting round from 0.
Notice read_signpost(const std::string& text, std::size_t fork);

} // namespace frupal::explorer
