#include "ui/play/overview_page.hpp"

#include "draw/map_legend.hpp"
#include "draw/map_picture.hpp"
#include "platform/unicode.hpp"
#include "ui/play/menu.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace frupal {
namespace {

constexpr int side_width = 26;
constexpr int card_rows = 5;

/// Between the title and the row of keys, and left of the legend.
Rect picture_area(Size screen) {
    return {0, 1, screen.width - side_width - 1, screen.height - 2};
}

/// A whole map counts as one area, as a room does.
Location area_of(Location place) {
    return place.is_cell() ? Location(place.map(), {}) : place;
}

/// A place on each sheet, the hero's own where that is one, from the top floor down.
std::vector<Location> known_sheets(View view, const Knowledge& knowledge) {
    std::vector<Location> places{view.here()};
    std::map<Location, int> depths;
    for (const Discovery& note : knowledge.notes()) {
        if (note.sort == Discovery::Sort::way && note.detail.is_place()) {
            const int step = note.direction == Direction::down ? 1 : note.direction == Direction::up ? -1 : 0;
            depths.try_emplace(area_of(note.detail), depths[area_of(note.subject)] + step);
        }
    }
    for (const Discovery& discovery : knowledge.log()) {
        if (discovery.sort == Discovery::Sort::room || discovery.sort == Discovery::Sort::cell) {
            places.push_back(discovery.subject);
        }
    }
    std::vector<Location> sheets;
    std::set<Location> covered;
    for (const Location place : places) {
        if (!covered.insert(area_of(place)).second) {
            continue;
        }
        sheets.push_back(place);
        const FloorPlan plan = place.is_room() ? FloorPlan(view, knowledge, place.room()) : FloorPlan();
        for (const auto& [room, spot] : plan.spots()) {
            covered.insert(Location(room));
        }
    }
    std::ranges::stable_sort(sheets, {}, [&](Location place) { return depths[area_of(place)]; });
    return sheets;
}

Lines cursor_card(const Game& game, Location cursor, int width) {
    Lines lines = place_section(game.remembered(), game.knowledge(), cursor, width);
    cut_to(lines, card_rows, width);
    lines.resize(card_rows);
    return lines;
}

} // namespace

OverviewPage::OverviewPage(const Game& game, Palette palette)
    : palette_(palette), sheets_(known_sheets(game.view(), game.knowledge())),
      sheet_(static_cast<std::size_t>(std::ranges::find(sheets_, game.view().here()) - sheets_.begin())) {
    open_sheet(game);
}

void OverviewPage::turn(int step, const Game& game) {
    sheet_ = (sheet_ + (step < 0 ? sheets_.size() - 1 : 1)) % sheets_.size();
    open_sheet(game);
}

void OverviewPage::open_sheet(const Game& game) {
    cursor_ = sheets_[sheet_];
    if (const RoomId room = cursor_.room()) {
        floor_ = FloorView(game.view(), game.knowledge(), room);
    }
}

bool OverviewPage::press(Key key, const Game& game, Size screen) {
    if (key == Key::of(U'<') || key.code == Key::Code::page_up || key.wheel() < 0) {
        turn(-1, game);
    } else if (key == Key::of(U'>') || key.code == Key::Code::page_down || key.wheel() > 0) {
        turn(1, game);
    } else if (const std::optional<Direction> direction = arrow_direction(key); !direction) {
        return false;
    } else if (const RoomId room = cursor_.room()) {
        cursor_ = Location(floor_.plan().towards(room, *direction));
    } else {
        cursor_ = MapPicture(game.remembered(), game.knowledge(), cursor_.map(), picture_area(screen).size(),
                             palette_)
                      .towards(cursor_, *direction);
    }
    return true;
}

void OverviewPage::draw(const Canvas& canvas, const Game& game) const {
    const View view = game.remembered();
    const Knowledge& knowledge = game.knowledge();
    std::string title = game.world().title;
    if (const RoomId room = cursor_.room()) {
        floor_.draw(canvas.part({0, 1, canvas.width(), canvas.height() - 2}), view, knowledge, room,
                    palette_);
    } else {
        const Rect area = picture_area(canvas.size());
        const MapPicture picture(view, knowledge, cursor_.map(), area.size(), palette_);
        picture.draw(canvas.part(area), cursor_);
        const std::string name = area_name(view, cursor_);
        title = fmt::format("{}, {} by {} so far", name.empty() ? title : capitalize(name),
                            picture.extent().width, picture.extent().height);
        Lines side = cursor_card(game, cursor_, side_width - 1);
        side.push_back(section_rule("The map", side_width - 1));
        for (const Line& line : map_legend(view, knowledge, palette_)) {
            side.push_back(fit(line, side_width - 1));
        }
        canvas.part({area.right() + 1, area.y, side_width, area.height}).write({0, 0}, side);
    }
    std::vector<KeyHint> hints{escape_hint("back"), {"arrows", "look"}, enter_hint("go there")};
    if (sheets_.size() > 1) {
        title += fmt::format(" (level {} of {})", sheet_ + 1, sheets_.size());
        hints.insert(hints.end(), {{"<", "level above", Key::of(U'<')}, {">", "level below", Key::of(U'>')}});
    }
    canvas.write_centred(0, {{shorten("Overview: " + title, canvas.width()), theme::heading}});
    canvas.write({2, canvas.height() - 1}, hint_lines(hints, canvas.width() - 2).front());
}

} // namespace frupal
