#pragma once

#include "narrate/knowledge.hpp"

namespace frupal::travel {

/// Whether the stamina is down to half of what the game starts with.
bool is_hungry(View view);

enum class Meal : std::uint8_t {
    /// It is no food, or the hero cannot pay for it.
    none,
    /// It takes a share of the purse that is out of proportion to what it restores.
    dear,
    fair
};

Meal meal_of(View view, ThingId thing);

/// Whether walking on to it gains something for nothing: free treasure, or a clue that has not been read.
bool is_prize(View view, const Knowledge& knowledge, ThingId thing);

/// Sorts the things that a journey is the first to see into those that are worth a stop, those that are worth
/// a mention, and the rest.
class Lookout {
public:
    /// An explorer stops for the first thing of each sort, and not for a prize, which it will fetch.
    Lookout(View view, const Knowledge& knowledge, bool explores)
        : view_(view), knowledge_(knowledge), explores_(explores) {}

    /// Returns those that call for a stop at once.
    Things see(const Things& news);

    /// A thing that matters, and that a step to `next` would leave behind; or none. A journey goes on while
    /// it gets nearer to such a thing, or if its `end` is near the thing too. An open-ended one has no `end`.
    ThingId about_to_leave(Location next, Location end);

    /// Leaves it out of passed().
    void point_out(ThingId thing) { std::erase(passed_, thing); }
    /// What is worth a mention, and still lies where it was seen.
    Things passed() const;

private:
    enum class Interest : std::uint8_t { none, mention, detour, urgent };

    Interest interest_in(ThingId thing);
    bool is_wanted(ThingId thing) const;
    void recall();

    View view_;
    const Knowledge& knowledge_;
    bool explores_;
    Things passed_;
    Things worth_a_detour_;

    /// The notes from before the journey. They are read only if something new is seen.
    std::size_t old_notes_ = knowledge_.notes().size();
    bool has_recalled_ = false;
    /// Those of the things seen.
    std::set<std::pair<Kind, std::string_view>> sorts_;
    /// One of each sort of obstacle that is too much for bare hands.
    Things barriers_;
    /// What the clues have told of.
    std::set<DefinitionId> sought_;
};

} // namespace frupal::travel
