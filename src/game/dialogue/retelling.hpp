#pragma once

#include "command/wording.hpp"
#include "narrate/reply.hpp"

// Fits the engine's replies to the sentence that was typed.
namespace frupal {

/// The refusals of one command for several things. Those that differ only in the thing are told once.
class Refusals {
public:
    /// Takes the reply's paragraphs from `first` on, which are about `thing`. Returns whether their refusal
    /// has been added to an earlier one.
    bool merge(const Wording& wording, ThingId thing, std::size_t first, Reply& reply);
    /// Rewrites each refusal that others were added to.
    void finish(const Wording& wording, Reply& reply) const;

private:
    struct Group {
        /// The text without the thing's name.
        std::string gist;
        std::string text;
        std::size_t paragraph = 0;
        Things things;
    };

    static std::string told_once(const Wording& wording, const Group& group);

    std::vector<Group> groups_;
};

/// One piece of scenery may answer to several words of a description. A stock reply to "search the oven"
/// should not be about the stove.
void use_players_word(View view, const Action& action, std::string_view sentence, std::span<Paragraph> told);

} // namespace frupal
