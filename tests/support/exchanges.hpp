#pragma once

#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {

/// Types each line in turn. Its reply has to contain the text beside it, or be exactly what follows a "=", or
/// lack what follows a "!". An empty line looks at the last reply again.
inline void check_exchanges(Play& play,
                            std::initializer_list<std::pair<std::string_view, std::string_view>> exchanges) {
    for (const auto& [line, wanted] : exchanges) {
        const std::string reply = line.empty() ? play.reply.text() : play(line);
        const bool holds = wanted.starts_with('=')   ? reply == wanted.substr(1)
                           : wanted.starts_with('!') ? !contains(reply, wanted.substr(1))
                                                     : contains(reply, wanted);
        CHECK_MESSAGE(holds, "> ", std::string(line), "\n", reply, "\nwanted: ", std::string(wanted));
    }
}

} // namespace frupal::testing
