#pragma once

#include "solve/successors.hpp"

namespace frupal {

/// The hero's map as a board, with the cells that its pushable things have to be brought to. It leaves out
/// every rule, so a solution counts only if step() replays it.
struct PushPuzzle {
    /// The cells that can be walked to are numbered from 1. Cell 0 stands for every wall.
    using Cell = std::uint16_t;
    using Cells = std::vector<Cell>;

    /// By cell, the next one in each of `straight_directions`.
    std::vector<std::array<Cell, 4>> neighbours{{}};
    Cell hero = 1;
    /// Both are sorted. It is solved when every crate is on a target, or every target has a crate.
    Cells crates;
    Cells targets;

    static std::size_t reverse(std::size_t way) { return (way + 2) % 4; }
};

/// Finds the targets by experiment, so that it does not matter how a rule words them: it puts the crates on
/// the cells of a terrain, on those of a kind of thing or on those that rules name, and sees whether the last
/// push wins. None if no such push does.
std::optional<PushPuzzle> find_push_puzzle(const Problem& problem);

} // namespace frupal
