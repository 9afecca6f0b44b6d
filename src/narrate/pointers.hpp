#pragma once

#include "engine/state/view.hpp"

namespace frupal {

/// One way that a text gives: "10 east, then 4 south", "to the north-east".
struct Pointer {
    /// In order. Without distances, there is one leg of one step.
    std::vector<Point> legs;
    bool is_exact = false;
    /// The words around it, which tell it from the text's other pointers.
    std::string clause;

    Point offset() const;
    std::optional<Direction> first_direction() const;
};

/// The ways that a text gives from where it is read. Those with distances outrank those without, and a long
/// one outranks those of a step or two.
std::vector<Pointer> pointers_in(View view, std::string_view text);

} // namespace frupal
