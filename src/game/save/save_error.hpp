#pragma once

#include "command/wording.hpp"

#include <stdexcept>

namespace frupal {

/// Why a save cannot be written or used, as a phrase: "it is cut off". what() has the standard wording.
class SaveError : public std::runtime_error {
public:
    explicit SaveError(MessageId id, const std::string& detail = {});

    /// In the words of the world that is being played.
    std::string cause(const Wording& wording) const {
        return wording.message(id_, {}, {{"detail", detail_}});
    }

private:
    MessageId id_;
    std::string detail_;
};

/// Throws a SaveError with that cause unless the condition holds.
inline void require(bool condition, MessageId cause) {
    if (!condition) {
        throw SaveError(cause);
    }
}

} // namespace frupal
