#include "narrate/clue_journal.hpp"

#include "narrate/describe.hpp"
#include "narrate/panel.hpp"
#include "narrate/recall.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <ranges>

namespace frupal {

// Clues speak of the world as it started, so a true one is never marked, whatever has changed since.
std::string contradiction(View view, const Knowledge& knowledge, ThingId clue, const ClueClaims& claims) {
    const Wording wording(view);
    const World& world = view.world();
    const Location cell = view.place_of(Location(clue));
    const Map& map = world.maps[cell.map()];
    const auto is_discovered = [&](Point point) {
        return map.contains(point) && knowledge.discovered(Location(cell.map(), point));
    };
    if (view.definition(clue).truthful) {
        return {};
    }
    if (const Point point = cell.point() + offset_of(claims.terrain_direction) * claims.terrain_distance;
        is_discovered(point)) {
        return wording.message("journal_wrong_terrain"_msg, {},
                               {{"terrain", world.terrains[claims.terrain].name}});
    }
    if (claims.goal && (is_discovered(cell.point() + claims.goal_offset) || knowledge.seen(claims.goal))) {
        return wording.message("journal_wrong_goal"_msg, {claims.goal});
    }
    // A rule may have moved the clue to a map that has not been seen.
    const int westmost = knowledge.discovered(cell) ? knowledge.westmost(cell.map()) : cell.point().x;
    const bool caught_out = westmost == 0 || westmost < cell.point().x - claims.from_western_border;
    return caught_out ? wording.message("journal_wrong_border"_msg) : "";
}

std::vector<Discovery> clue_readings(const Knowledge& knowledge) {
    std::vector<Discovery> readings;
    std::set<Location> listed;
    for (const Discovery& note : std::views::reverse(knowledge.notes())) {
        if (note.sort == Discovery::Sort::clue && listed.insert(note.subject).second) {
            readings.push_back(note);
        }
    }
    return readings;
}

std::vector<JournalEntry> journal_entries(View view, const Knowledge& knowledge) {
    const Wording wording(view);
    std::vector<JournalEntry> entries;
    for (const Discovery& reading : clue_readings(knowledge)) {
        const ThingId clue = reading.subject.thing();
        const std::optional<ClueClaims> claims = claims_of(view, clue);
        entries.push_back({reading.detail,
                           wording.message("journal_heading"_msg, {clue},
                                           {{"position", describe_position(wording, reading.detail)}}),
                           text_of(wording, clue),
                           claims ? contradiction(view, knowledge, clue, *claims) : ""});
    }
    return entries;
}

std::string describe_journal(View view, const Knowledge& knowledge) {
    const Wording wording(view);
    Words lines;
    for (const JournalEntry& entry : journal_entries(view, knowledge)) {
        lines.push_back(wording.message(
            "journal_entry"_msg, {},
            {{"heading", entry.heading}, {"text", entry.text}, {"contradiction", entry.contradiction}}));
    }
    std::ranges::reverse(lines);
    return lines.empty() ? wording.message("journal_empty"_msg) : join(lines, "\n");
}

std::string describe_places(View view, const Knowledge& knowledge) {
    const Wording wording(view);
    Words names;
    for (const RoomId room : known_rooms(knowledge)) {
        names.push_back(wording.area_name(Location(room)));
    }
    return wording.message("places"_msg, {}, {{"list", wording.series(names)}});
}

std::string sketch_map(View view, const Knowledge& knowledge) {
    if (!view.here().is_cell()) {
        return describe_places(view, knowledge);
    }
    Point first = view.here().point();
    Point last = first;
    for (const Discovery& discovery : knowledge.log()) {
        if (discovery.sort == Discovery::Sort::cell && discovery.subject.map() == view.here().map()) {
            const Point point = discovery.subject.point();
            first = {std::min(first.x, point.x), std::min(first.y, point.y)};
            last = {std::max(last.x, point.x), std::max(last.y, point.y)};
        }
    }
    Words rows;
    for (int y = first.y; y <= last.y; ++y) {
        std::u32string row;
        for (int x = first.x; x <= last.x; ++x) {
            const Location cell(view.here().map(), {x, y});
            if (cell == view.here() || !knowledge.discovered(cell)) {
                row += cell == view.here() ? U'@' : U' ';
            } else {
                const ThingId thing = thing_on_top(view, cell);
                row += thing ? view.definition(thing).glyph : view.terrain(cell).glyph;
            }
        }
        rows.push_back(encode_utf8(row.substr(0, row.find_last_not_of(U' ') + 1)));
    }
    return join(rows, "\n");
}

} // namespace frupal
