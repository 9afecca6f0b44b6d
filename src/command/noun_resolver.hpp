#pragma once

#include "command/forms.hpp"
#include "command/interpretation.hpp"
#include "command/naming.hpp"
#include "engine/mechanics/mechanic.hpp"

namespace frupal {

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

/// Finds the things that the noun phrases of one sentence mean.
class NounResolver {
public:
    NounResolver(View view, std::span<const Token> tokens, const Referents& referents,
                 const Answers& answers);

    Resolution resolve(TokenRange range, const Slot& slot) const;

    /// For a slot that was left out. `key` is where its answer would be.
    Resolution guess(const Slot& slot, std::size_t key) const;

    const Things& at_hand() const;

private:
    Resolution resolve_list(const NounListSyntax& list, std::size_t base, const Slot& slot) const;
    Resolution resolve_noun(const NounSyntax& noun, const Words& words, std::size_t base, const Slot& slot,
                            bool excluding) const;
    Resolution pick(const Named& named, const Words& words, std::size_t key, const Slot& slot) const;
    Resolution pick_some(Things things, std::optional<Value> count, const Slot& slot) const;
    Resolution everything(ThingId holder, const Slot& slot) const;
    std::optional<Resolution> pronoun(const Words& words, const Slot& slot) const;
    /// The one thing lying here that fits the slot, where what "it" last stood for cannot be meant.
    ThingId instead_of_it(const Slot& slot) const;
    Named find(const Words& words, const Slot& slot, ThingId holder) const;
    /// "the second key", "the other one"
    Named find_by_comparison(Words words, const Slot& slot, ThingId holder) const;
    Things sensible(const Things& things, const Slot& slot) const;
    Resolution nothing_for(const Slot& slot) const;
    Resolution checked(Selection selection, const Slot& slot) const;
    std::vector<Part> parts_of(TokenRange range) const;

    View view_;
    Wording wording_;
    std::span<const Token> tokens_;
    const Referents& referents_;
    const Answers& answers_;
    /// Worked out when first needed, as most commands name nothing.
    mutable std::optional<Things> at_hand_;
};

/// The first word that means nothing anywhere in the world; empty if there is none.
std::string first_unknown_word(const World& world, const Words& words);

/// Why words name nothing at hand.
Resolution explain_absence(View view, const Words& words, const Slot& slot, ThingId holder);

} // namespace frupal
