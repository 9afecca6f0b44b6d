#pragma once

#include "command/noun_resolver.hpp"

namespace frupal {

/// What a sentence means if it is read as this form: its slots filled in, or why they cannot be.
Interpretation read_as(View view, std::string_view sentence, std::span<const Token> tokens,
                       const NounResolver& nouns, const FormMatch& match);

} // namespace frupal
