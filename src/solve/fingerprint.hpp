#pragma once

#include <cstdint>

namespace frupal {

/// Folds numbers into one that is very unlikely to come from any others, the same on every platform.
/// Only searches that prove nothing rely on it.
class Fingerprint {
public:
    template <class Number>
    Fingerprint with(Number number) const {
        Fingerprint result;
        result.value_ = (value_ ^ static_cast<std::uint64_t>(number)) * 0x9E3779B97F4A7C15U;
        result.value_ = (result.value_ ^ result.value_ >> 32) * 0xD6E8FEB86659FD93U + 1;
        return result;
    }

    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0x243F6A8885A308D3U;
};

} // namespace frupal
