#pragma once

#include "command/noun_resolver.hpp"

namespace frupal {

/// What a sentence means if it is read as one form: its slots filled in, or why they cannot be.
struct Reading {
    Interpretation meaning;
    /// How many tokens named things that were found.
    std::size_t tokens_resolved = 0;
};

Reading read_as(const Sentence& sentence, const FormMatch& match);

/// The best reading of a sentence among all the forms that it fits.
Interpretation read_by_forms(const Sentence& sentence);

} // namespace frupal
