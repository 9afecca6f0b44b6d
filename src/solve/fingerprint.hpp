#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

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

/// A map in one flat array. A finder looks up millions, and in std::unordered_map each waits for memory
/// twice.
template <class Mapped>
class FingerprintMap {
public:
    /// What is filed under the key, good until the next call, and whether it is the `fresh` one.
    std::pair<Mapped&, bool> try_emplace(Fingerprint key, Mapped fresh) {
        if (2 * used_ >= slots_.size()) {
            grow();
        }
        const std::uint64_t bits = key.value() | 1U;
        Slot& slot = slot_for(bits);
        const bool is_new = slot.bits == 0;
        if (is_new) {
            slot = {bits, std::move(fresh)};
            ++used_;
        }
        return {slot.mapped, is_new};
    }

private:
    struct Slot {
        /// 0 if it is free, and otherwise odd.
        std::uint64_t bits = 0;
        [[no_unique_address]] Mapped mapped{};
    };

    Slot& slot_for(std::uint64_t bits) {
        // The high bits are the best mixed.
        auto index = static_cast<std::size_t>(bits >> (64 - std::countr_zero(slots_.size())));
        while (slots_[index].bits != 0 && slots_[index].bits != bits) {
            index = (index + 1) & (slots_.size() - 1);
        }
        return slots_[index];
    }

    void grow() {
        for (Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.bits != 0) {
                slot_for(slot.bits) = std::move(slot);
            }
        }
    }

    /// The size is a power of two.
    std::vector<Slot> slots_ = std::vector<Slot>(64);
    std::size_t used_ = 0;
};

} // namespace frupal
