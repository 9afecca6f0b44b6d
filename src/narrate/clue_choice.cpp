#include "narrate/clue_choice.hpp"

#include "narrate/describe.hpp"
#include "narrate/recall.hpp"
#include "world/limits.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// Whether what a clue tells of is no longer to be looked for.
bool is_found(View view, const Knowledge& knowledge, ThingId goal) {
    return knowledge.seen(goal) && (view.is(goal, Kind::scenery) || view.is(goal, Kind::obstacle) ||
                                    !believed_location(view, knowledge, goal).is_place());
}

bool leads_on(View view, const Knowledge& knowledge, const ReadClue& clue, bool is_latest) {
    if (clue.claims) {
        return clue.claims->goal && !is_found(view, knowledge, clue.claims->goal);
    }
    return std::ranges::any_of(clue.pointers, [&](const Pointer& pointer) {
        return pointer.is_exact && (is_latest || !knowledge.discovered(end_of(view.world(), clue, pointer)));
    });
}

} // namespace

Location nearest_cell(const World& world, MapId map, Point point) {
    return {map,
            {std::clamp(point.x, 0, world.maps[map].width - 1),
             std::clamp(point.y, 0, world.maps[map].height - 1)}};
}

Location end_of(const World& world, const ReadClue& clue, const Pointer& pointer) {
    const int scale = pointer.is_exact ? 1 : limits::map_side;
    return nearest_cell(world, clue.origin.map(), clue.origin.point() + (pointer.offset() * scale));
}

const ReadClue* ClueChoice::best(View view, const Knowledge& knowledge,
                                 const std::function<bool(ThingId)>& is_allowed) {
    if (const std::uint64_t revision = knowledge.revision(Discovery::Sort::clue); revision != revision_) {
        revision_ = revision;
        readings_.clear();
        std::set<Location> listed;
        std::ranges::copy_if(knowledge.notes(), std::back_inserter(readings_), [&](const Discovery& note) {
            return note.sort == Discovery::Sort::clue && note.detail.is_cell() &&
                   listed.insert(note.subject).second;
        });
        std::ranges::reverse(readings_);
    }
    const ReadClue* latest = nullptr;
    for (const Discovery& reading : readings_) {
        const ThingId thing = reading.subject.thing();
        if ((view.here().is_cell() && reading.detail.map() != view.here().map()) ||
            (is_allowed && !is_allowed(thing))) {
            continue;
        }
        ReadClue& clue = clues_[thing];
        refresh(view, reading, clue);
        if (clue.claims && !contradiction(view, knowledge, thing, *clue.claims).empty()) {
            continue;
        }
        if (leads_on(view, knowledge, clue, latest == nullptr)) {
            return &clue;
        }
        latest = latest != nullptr ? latest : &clue;
    }
    return latest;
}

void ClueChoice::refresh(View view, const Discovery& reading, ReadClue& clue) {
    const ThingId thing = reading.subject.thing();
    const Location lies_at = view.place_of(reading.subject);
    // Worked-out claims are always counted from where the clue is now.
    const bool is_counted_from_itself =
        lies_at.is_cell() && (!view.definition(thing).text || !view.carried(thing));
    const Location origin = is_counted_from_itself ? lies_at : reading.detail;
    if (clue.claims && clue.origin == origin && lies_at.is_cell()) {
        return;
    }
    // An author's text may depend on the state.
    std::string text = text_of(Wording(view), thing);
    if (clue.thing && clue.origin == origin && clue.text == text) {
        return;
    }
    clue = {thing, origin, std::move(text), claims_of(view, thing)};
    if (!clue.claims) {
        clue.pointers = pointers_in(view, clue.text);
    } else if (clue.claims->goal) {
        clue.pointers = {{{clue.claims->goal_offset}, true}};
    }
}

} // namespace frupal
