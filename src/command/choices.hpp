#pragma once

#include "engine/state/view.hpp"

// Numbered choices between things. An empty ThingId among them stands for bare hands.
namespace frupal {

/// A name for each, with what tells it from others of the same name.
Words choice_labels(View view, const Things& choices);

struct Picked {
    /// Empty if the line is no answer.
    Things things;
    /// "both", "all": every one of `things` is meant. Otherwise, several are ambiguous.
    bool every = false;
    /// A number that is not on the list.
    bool out_of_range = false;
    /// "neither", "never mind".
    bool declined = false;
};

/// Reads "2", "the second", "last", "iron", "the iron one", "with the axe", "both", "1 and 3".
Picked read_answer(View view, const Things& choices, std::string_view line);

/// For a line of one unknown word: the only word of the choices that it misspells or shortens.
std::optional<std::string> corrected_answer(View view, const Things& choices, std::string_view line);

/// True for yes, false for no.
std::optional<bool> read_confirmation(const Vocabulary& vocabulary, std::string_view line);

} // namespace frupal
