#pragma once

#include "explorer/shown.hpp"

// Makes sense of the game's printed English.
namespace frupal::explorer {

/// Something to fetch.
struct Need {
    /// In lower case, and perhaps only a part of the thing's name.
    std::string name;
    /// 0 until it is known.
    int price = 0;
};

struct Briefing {
    /// In the order in which to fetch them. The last wins the game.
    std::vector<Need> needs;
    bool first_clue_is_true = false;
};

Briefing read_intro(const std::string& text);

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
    /// The legs begin at the signpost before this one.
    bool from_last_signpost = false;
    std::optional<int> from_western_border;
    std::optional<Need> advertises;
};

/// Where it offers several ways, `fork` picks one, counting round from 0.
Notice read_signpost(const std::string& text, std::size_t fork);

} // namespace frupal::explorer
