#pragma once

#include "analysis/patterns.hpp"
#include "analysis/reach.hpp"

#include <memory>

namespace frupal {

/// Proves that a game is lost without visiting its states, by red-black search. The hero's place and the
/// black facts of a pattern are searched exactly, as in a projection. Each other fact is red: it only gathers
/// the values that it could have there. It tries one pattern after another, and first none.
class RedBlackProver {
public:
    enum class Status : std::uint8_t { unfinished, unwinnable, no_proof };

    RedBlackProver(View start, const Relevance& relevance, Budget& budget);
    RedBlackProver(const RedBlackProver&) = delete;
    RedBlackProver& operator=(const RedBlackProver&) = delete;
    ~RedBlackProver();

    /// Goes on for about `allowance` states. `unwinnable` holds for any luck to come.
    Status run(std::uint64_t allowance);

    /// How many patterns have failed to give a proof.
    std::size_t failures() const { return failures_; }
    /// After `unwinnable`: no game goes beyond this.
    Reach reach() const;

private:
    class Search;

    void next_pattern();

    View start_;
    const Relevance& relevance_;
    Budget& budget_;
    /// Null once there is no pattern left.
    std::unique_ptr<Search> search_;
    std::vector<FactPattern> patterns_;
    std::size_t failures_ = 0;
};

} // namespace frupal
