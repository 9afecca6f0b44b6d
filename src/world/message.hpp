#pragma once

#include "platform/strings.hpp"

namespace frupal {

/// Names a text in grammar/messages.yaml. A test keeps the ids in the code and in that file in step.
struct MessageId {
    std::string_view id;
    std::uint64_t hash = stable_hash(id);

    bool operator==(const MessageId&) const = default;
};

consteval MessageId operator""_msg(const char* id, std::size_t length) {
    return {{id, length}};
}

} // namespace frupal
