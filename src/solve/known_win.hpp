#pragma once

#include "solve/successors.hpp"

namespace frupal {

/// A win, and the state that it was found for.
struct KnownWin {
    State start;
    Plan plan;
};

/// Plan repair: a win from the problem's start that keeps to the known one, with short detours where the
/// player has strayed from it or luck has fallen otherwise. It has been replayed. None if a short search
/// finds none.
std::optional<Plan> repaired(const KnownWin& win, const Problem& problem);

} // namespace frupal
