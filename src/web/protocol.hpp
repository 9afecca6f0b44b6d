#pragma once

#include "web/player.hpp"

namespace frupal::web {

/// Answers the requests of the page's script. Both are JSON, and page/protocol.d.ts has their fields.
class Protocol {
public:
    /// The answer lasts until the next request.
    const std::string& answer(std::string_view request);

private:
    std::optional<Player> player_;
    /// The page is sent only the rows that differ from this.
    Grid shown_{Size{}};
    std::string answer_;
};

} // namespace frupal::web

// All that the script can call.
extern "C" {
frupal::web::Protocol* open_player();
const char* ask_player(frupal::web::Protocol* protocol, const char* request);
}
