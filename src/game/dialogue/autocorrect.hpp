#pragma once

#include "game/dialogue/task.hpp"

namespace frupal {

/// Corrects the spelling of a sentence that failed, or keeps it for `oops`.
class Autocorrect {
public:
    /// Rewrites the task so that it can be read again, or else reports the failure and stops.
    Flow correct(const CurrentGame& game, Task& task, const Failure& failure, Reply& reply);
    CommandResult oops(const Call& call);
    void forget_failure() { failed_.reset(); }

private:
    struct FailedSentence {
        std::string sentence;
        /// The word that `oops` replaces.
        std::string word;
    };

    std::optional<FailedSentence> failed_;
};

/// For a corrected task that is too risky to play on a guess: asks the player to type it out.
Flow refuse_correction(const Wording& wording, const Task& task, Reply& reply);

} // namespace frupal
