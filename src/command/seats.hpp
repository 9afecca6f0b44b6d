#pragma once

#include "command/noun_resolver.hpp"

namespace frupal {

/// What an action means in a world with things to get in or on: "stand up" may be `get_off`, and "sit" may be
/// about the only chair.
Action with_seats_in_mind(const Sentence& sentence, const Action& action);

} // namespace frupal
