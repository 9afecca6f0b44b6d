#pragma once

#include "engine/rules/evaluate.hpp"

// The limit on effects does not bound a turn's time: one effect can search a map or count every thing.
// So a turn also keeps an estimate of its work. It depends on the state alone, never on a clock or a
// listener.
namespace frupal {

/// One unit is about one look at one thing.
using Work = std::size_t;

inline constexpr Work most_work_in_a_turn = 50'000'000;
inline constexpr Work work_of_an_effect = 100;

/// In a world this small, counting a holder's things would cost more than the work that it measures.
inline constexpr std::size_t few_things = 512;

/// With no more copies than this to consider, asking each where it is beats looking through a holder.
inline constexpr std::size_t few_copies = 16;

/// No fewer than a definition's copies, and quick to find.
std::size_t most_copies(View view, DefinitionId definition);

Work work_of(View view, const Context& context, const Expression& expression);
Work work_of(View view, const Context& context, const Text& text);

/// Of finding every `what` in `where`.
Work work_of_search(View view, const Context& context, const Expression& what, const Expression& where);

/// Of looking through all that is inside, at any depth.
Work work_of_contents(View view, Location holder);

/// Of finding out whether the hero can see.
Work work_of_light(View view);
/// Of a standard behaviour, which may look through all that is at hand.
Work work_of_action(View view);

/// Of describing the hero's place, its things aside.
Work work_of_scene(View view);

/// Of saying all that there is to say about a thing.
Work work_of_texts(View view, ThingId thing);

/// What is shown between two of the player's lines shares one turn's worth of work. This counts some, and
/// returns whether there was room for it.
template <class Estimate>
bool may_show(View view, Estimate estimate) {
    Work& done = view.state().work_of_showing();
    if (done <= most_work_in_a_turn) {
        done += estimate();
    }
    return done <= most_work_in_a_turn;
}

} // namespace frupal
