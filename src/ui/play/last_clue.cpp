#include "ui/play/last_clue.hpp"

#include "narrate/describe.hpp"

#include <algorithm>

namespace frupal {

void LastClue::update(View view, const Knowledge& knowledge) {
    const std::size_t read_before = readings_.size();
    const MapId map = view.here().map();
    if (const std::uint64_t revision = knowledge.revision(Discovery::Sort::clue);
        revision != revision_ || map != map_) {
        revision_ = revision;
        map_ = map;
        readings_ = map ? clue_readings(knowledge) : std::vector<Discovery>();
        std::erase_if(readings_, [&](const Discovery& reading) { return reading.detail.map() != map; });
    }
    auto chosen = std::ranges::find(readings_, view.here(), &Discovery::detail);
    if (chosen == readings_.end() && readings_.size() == read_before) {
        chosen = std::ranges::find(readings_, clue_.place, &Discovery::detail);
    }
    if (readings_.empty()) {
        clue_ = {};
        return;
    }
    const Discovery& reading = chosen != readings_.end() ? *chosen : readings_.front();
    const ThingId thing = reading.subject.thing();
    const Location lies_at = view.place_of(reading.subject);
    // An author's text may depend on the state. Generated claims change only if the clue is moved.
    if (!clue_.claims || clue_.thing != thing || clue_.lies_at != lies_at) {
        clue_ = {thing, reading.detail, lies_at, text_of(Wording(view), thing), claims_of(view, thing)};
    }
    clue_.place = reading.detail;
    clue_.is_contradicted = clue_.claims && !contradiction(view, knowledge, thing, *clue_.claims).empty();
}

} // namespace frupal
