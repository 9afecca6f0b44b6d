#include "engine/mechanics/steps.hpp"

#include <algorithm>

namespace frupal {

// The build writes this from the files of this folder. It defines make_mechanics().
#include "engine/mechanic_list.inc"

std::span<const Mechanic> all_mechanics() {
    static const std::vector<Mechanic> mechanics = make_mechanics();
    return mechanics;
}

const Mechanic* mechanic_for(VerbId verb) {
    return verb.index() < verb::ids.size() ? &all_mechanics()[verb.index()] : nullptr;
}

const Mechanic* mechanic_for(const World& world, VerbId verb) {
    const Mechanic* mechanic = mechanic_for(verb);
    return mechanic != nullptr && (mechanic->feature == nullptr || world.features.*mechanic->feature)
               ? mechanic
               : nullptr;
}

bool touches(const World& world, VerbId verb) {
    const Mechanic* mechanic = mechanic_for(verb);
    return !world.verbs[verb].from_afar && (mechanic == nullptr || mechanic->range == Range::touch);
}

std::vector<VerbId> verbs_by(int Mechanic::*rank) {
    std::vector<VerbId> verbs;
    for (std::size_t index = 0; index < verb::ids.size(); ++index) {
        verbs.emplace_back(index);
    }
    std::ranges::stable_sort(verbs, {}, [rank](VerbId verb) { return mechanic_for(verb)->*rank; });
    return verbs;
}

std::vector<VerbId> implied_verbs(const World& world, VerbId verb) {
    std::vector<VerbId> found{verb};
    for (std::size_t next = 0; next < found.size(); ++next) {
        const Mechanic* mechanic = mechanic_for(world, found[next]);
        std::vector<VerbId> direct = mechanic != nullptr ? mechanic->implies : std::vector<VerbId>();
        if (found[next] == verb::named("use")) {
            direct = purposes_of_use(world);
        }
        if (mechanic == nullptr && world.features.seats && found[next] && world.verbs[found[next]].enters) {
            direct = {verb::named("enter")};
        }
        for (const VerbId implied : direct) {
            const bool is_absent = mechanic_for(implied) != mechanic_for(world, implied);
            if (!is_absent && std::ranges::count(found, implied) == 0) {
                found.push_back(implied);
            }
        }
    }
    return found;
}

bool holds(View view, Atom atom, ThingId thing, ThingId actor) {
    const auto value = [&] {
        switch (atom.trait) {
        case Trait::held: return view.location(thing) == hands_of(actor);
        case Trait::carried: return view.is_inside(thing, hands_of(actor));
        case Trait::wearing:
            return view.location(thing) == hands_of(actor) && view.has(thing, property::worn);
        case Trait::open: return view.has(thing, property::open);
        case Trait::locked: return view.has(thing, property::locked);
        case Trait::switched_on: return view.has(thing, property::switched_on);
        case Trait::fixed: return view.has(thing, property::fixed);
        case Trait::for_sale: return view.for_sale(thing);
        case Trait::unpaid: break;
        }
        const ThingId goods = view.unpaid_for(thing);
        return goods && view.get(goods, property::price) > 0;
    };
    return value() == atom.value;
}

bool suits(View view, VerbId verb, ThingId thing) {
    const Mechanic* mechanic = mechanic_for(view.world(), verb);
    const auto is_no_bar = [&](const Need& need) {
        return need.by || need.atom.trait == Trait::unpaid || holds(view, need.atom, thing);
    };
    return mechanic == nullptr ||
           ((mechanic->applies == nullptr || mechanic->applies(view.definition(thing))) &&
            std::ranges::all_of(mechanic->needs, is_no_bar) &&
            (mechanic->is_likely == nullptr || mechanic->is_likely(view, thing)));
}

Outcome standard_behaviour(Turn& turn, const Action& action) {
    const Mechanic* mechanic = mechanic_for(turn.world(), action.verb);
    if (turn.world().verbs[action.verb].enters && action.noun &&
        turn.view().definition(action.noun).enterable) {
        return perform_implied(turn, action, verb::named("enter"), action.noun);
    }
    if (mechanic == nullptr || (action.actor && !mechanic->is_for_anyone)) {
        return turn.refuse(action);
    }
    // A world's own form, or a `try`, can leave the noun out.
    if (mechanic->takes_noun && !action.noun) {
        return turn.refuse({"nothing_happens"_msg});
    }
    if (mechanic->applies != nullptr && !mechanic->applies(turn.view().definition(action.noun))) {
        return mechanic->refuse != nullptr ? mechanic->refuse(turn, action) : turn.refuse(action);
    }
    if (const auto outcome =
            mechanic->redirect != nullptr ? mechanic->redirect(turn, action) : std::nullopt) {
        return *outcome;
    }
    for (const Need& need : mechanic->needs) {
        if (!need.refusal.id.empty() && !holds(turn.view(), need.atom, action.noun, action.actor)) {
            return turn.refuse({need.refusal, action.noun});
        }
    }
    return mechanic->run != nullptr ? mechanic->run(turn, action) : turn.refuse(action);
}

} // namespace frupal
