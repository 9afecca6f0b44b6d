#include "engine/rules/lineup.hpp"

#include <algorithm>

namespace frupal {

Things copies_inside(View view, DefinitionId definition, Location holder) {
    // With no more copies than this to consider, asking each where it is beats looking through a holder.
    constexpr std::size_t few = 16;
    const std::size_t created = view.thing_count() - view.world().copies.size();
    if (holder == Location::nowhere() ||
        view.world().definitions[definition].copies.size() + created <= few) {
        return view.copies(definition, [&](ThingId thing) { return view.is_inside(thing, holder); });
    }
    Things things = view.all_contents(holder);
    std::erase_if(things, [&](ThingId thing) { return !view.is_a(thing, definition); });
    return things;
}

bool lies_at(View view, ThingId thing, Location place) {
    const Location location = view.location(thing);
    return location == place || (location == Location::spread() && view.is_inside(thing, place));
}

Things Lineup::list(View view, Group group) const {
    switch (group) {
    case Group::named:
        return action_ != nullptr && (action_->noun || action_->second)
                   ? Things{action_->noun, action_->second}
                   : Things();
    case Group::carried: return copies_inside(view, definition_, Location::hero());
    case Group::here: return copies_inside(view, definition_, view.here());
    default: return view.copies(definition_);
    }
}

ThingId Lineup::first(View view) {
    const auto fits = [&](ThingId thing) {
        view.charge(1);
        return view.is_a(thing, definition_) && (!avoid_ || !lies_at(view, thing, *avoid_));
    };
    while (true) {
        for (; passed_ < listed_.size(); ++passed_) {
            if (fits(listed_[passed_])) {
                return listed_[passed_];
            }
        }
        if (next_group_ == Group::none) {
            return {};
        }
        // The oldest of all usually fits, and then thousands need not be listed.
        if (const Things& starting = view.world().definitions[definition_].copies;
            next_group_ == Group::any && !starting.empty() && fits(starting.front())) {
            return starting.front();
        }
        listed_ = list(view, next_group_);
        passed_ = 0;
        next_group_ = static_cast<Group>(static_cast<int>(next_group_) + 1);
    }
}

void Lineup::catch_up(View view, const Journal& journal) {
    const auto reorders = [&](const Change& change) {
        if (change.fact.sort() != Fact::Sort::thing_location) {
            return change.fact == Fact::core(Fact::Core::here);
        }
        const ThingId thing(change.fact.subject());
        return view.most_in(Location(thing)) != 0 ||
               (view.is_a(thing, definition_) && view.location(thing) != avoid_);
    };
    if (next_group_ != Group::named &&
        std::ranges::any_of(std::span(journal).subspan(changes_seen_), reorders)) {
        *this = Lineup(definition_, avoid_, action_);
    }
    changes_seen_ = journal.size();
}

} // namespace frupal
