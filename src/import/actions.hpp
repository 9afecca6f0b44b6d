#pragma once

#include "import/ids.hpp"
#include "import/yaml_text.hpp"

namespace frupal::scott {

/// Writes an action's conditions and opcodes in the language of rules.
class ActionWriter {
public:
    ActionWriter(const Database& game, Ids& ids, const std::set<int>& wins)
        : game_(game), ids_(ids), wins_(wins) {}

    /// Each has to hold.
    Words conditions(const Action& action);

    /// With its continuations.
    Lines effects(std::size_t number);

    /// The interpreter tests for exactly the limit, so a hero who is past it can carry any amount.
    std::string hands_are_full();

    /// Whether any effect written so far can put the hero in room 0.
    bool enters_storeroom() const { return enters_storeroom_; }

    /// The items that any effect written so far hands to the hero.
    const std::set<int>& handed_over() const { return handed_over_; }

private:
    /// What is left of an action.
    struct Progress {
        const Action* action = nullptr;
        std::span<const Opcode> opcodes;
        std::span<const int> parameters;
        /// Where the hero is bound. The move comes last, so that rooms on the way are not described.
        std::string place = "here";

        int next_parameter();
    };

    std::string condition(Condition condition);
    Lines rest_of(Progress progress);
    Lines get(Progress& progress);
    Lines change(Opcode opcode, Progress& progress);
    Lines change_counter(Opcode opcode, Progress& progress);
    Lines swap_room(const std::string& saved, Progress& progress);
    Lines arrive(Progress& progress);
    Lines score();
    std::optional<std::string> text(Opcode opcode);
    std::string counter() { return ids_.var("counter", "0"); }

    const Database& game_;
    Ids& ids_;
    const std::set<int>& wins_;
    bool enters_storeroom_ = false;
    std::set<int> handed_over_;
};

inline constexpr std::string_view too_much_to_carry = "I can't carry any more.";

} // namespace frupal::scott
