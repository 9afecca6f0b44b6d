#pragma once

#include "analysis/relevance.hpp"

namespace frupal {

/// The strings that a text which matters could be compared with, spelt as in the world's files. None is
/// empty.
Words texts_worth_typing(const World& world, const Relevance& relevance);

} // namespace frupal
