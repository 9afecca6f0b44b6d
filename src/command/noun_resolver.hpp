#pragma once

#include "command/forms.hpp"
#include "command/naming.hpp"
#include "command/wording.hpp"
#include "engine/mechanics/mechanic.hpp"
#include "engine/state/perception.hpp"

namespace frupal {

/// One sentence, with all that its meaning depends on.
struct Sentence {
    View view;
    std::string_view text;
    std::span<const Token> tokens;
    const Referents& referents;
    const Answers& answers;
    /// Set if the words for a failure or a remark are to go into a reply.
    const Recital* recital = nullptr;
    /// Whom it orders about; none if the hero is to act.
    ThingId actor;
    /// Worked out when first needed, as most commands name nothing.
    mutable std::optional<Things> nearby;

    const Things& at_hand() const { return nearby ? *nearby : nearby.emplace(things_at_hand(view, actor)); }
    Wording wording() const {
        return recital != nullptr ? Wording(view, *recital, Wording::Use::told) : Wording(view);
    }
};

/// A slot for things, as one verb has it.
struct Slot {
    VerbId verb;
    /// The verb as the player put it, for questions: "pick up".
    std::string typed_verb;
    Sense sense = Sense::anything;
    DefinitionId kind;
    bool many = false;
    /// What is in the sentence's other slot.
    ThingId other;
    /// How far away the thing may be, as the verb's mechanic declares.
    Range range = Range::touch;
};

struct Selection {
    /// Empty for bare hands.
    Things things;
    bool several = false;
};

using Resolution = std::variant<Selection, Clarification, Remark, Failure>;

/// The things that a noun phrase of the sentence means.
Resolution resolve_nouns(const Sentence& sentence, std::span<const Token> phrase, const Slot& slot);

/// Whether a word such as "in" or "and" is, with the words on each side of it, in the name of a thing at
/// hand.
bool is_inside_a_name(const Sentence& sentence, std::span<const Token> tokens, std::size_t index);

/// For a slot that was left out. `key` is where its answer would be.
Resolution guess_noun(const Sentence& sentence, const Slot& slot, std::size_t key);

/// The first word that means nothing anywhere in the world; empty if there is none.
std::string first_unknown_word(const World& world, const Words& words);

/// Why words name nothing at hand.
Resolution explain_absence(const Sentence& sentence, const Words& words, const Slot& slot, ThingId holder);

} // namespace frupal
