#pragma once

#include "engine/action.hpp"
#include "engine/state/view.hpp"

#include <variant>

namespace frupal {

/// What the pronouns stand for.
struct Referents {
    ThingId it;
    Things them;
    ThingId person;

    bool operator==(const Referents&) const = default;

    /// Forgets this thing and every newer one.
    void forget_from(ThingId first) {
        it = it < first ? it : ThingId();
        person = person < first ? person : ThingId();
        std::erase_if(them, [first](ThingId thing) { return thing >= first; });
    }
};

/// Answers already given about one sentence, by the byte at which the ambiguous words start.
using Answers = std::map<std::size_t, Things>;

/// One action, or one for each of several things.
struct Command {
    std::vector<Action> actions;
    /// The player asked for a group, so each reply should say which thing it is about.
    bool several = false;
};

/// Something has to be asked first.
struct Clarification {
    std::string question;
    /// May be empty, if any words will do.
    Things choices;
    /// Where the answer goes in Answers.
    std::size_t key = 0;
    /// For a slot that was left out: the words that join an answer on to the sentence.
    std::optional<std::string> joint;
    bool takes_many = false;
};

/// An answer that needs no turn, such as what a terrain looks like.
struct Remark {
    std::string text;
};

enum class ErrorKind : std::uint8_t { unknown_verb, not_understood, not_here, refused, world_error };

inline constexpr std::array<std::string_view, 5> error_ids{"unknown_verb", "not_understood", "not_here",
                                                           "refused", "world_error"};

/// Why a sentence came to nothing, in words for the player.
struct Failure {
    ErrorKind kind = ErrorKind::not_understood;
    std::string text;
    /// The word that the world does not know, if that was the trouble.
    std::string unknown_word;
    /// The words for a thing in which that word stood, if it did.
    Words name;
    /// The things that the text is about. "It" stands for the last of them afterwards.
    Things about;
    /// Set if the trouble is only that a thing is some steps away: the verb, and that thing as its noun.
    std::optional<Action> errand;
};

using Interpretation = std::variant<Command, Clarification, Remark, Failure>;

} // namespace frupal
