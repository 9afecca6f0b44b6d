#include "draw/map_view.hpp"
#include "narrate/panel.hpp"
#include "platform/unicode.hpp"
#include "ui/play/menu_sections.hpp"
#include "ui/play/overlay.hpp"
#include "ui/play/route_preview.hpp"
#include "ui/widgets/key_hints.hpp"
#include "ui/widgets/layout.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr int side_width = 26;
constexpr int card_rows = 5;

/// Between the title and the row of keys, and left of the legend. A narrow screen has the cursor's place
/// below it.
Rect picture_area(Size screen) {
    if (is_narrow(screen)) {
        return {0, 1, screen.width, screen.height - card_rows - 5};
    }
    return {0, 1, screen.width - side_width - 1, screen.height - 2};
}

/// A whole map counts as one area, as a room does.
Location area_of(Location place) {
    return place.is_cell() ? Location(place.map(), {}) : place;
}

/// A place on each level, the hero's own where that is one, from the top floor down.
std::vector<Location> known_levels(View view, const Knowledge& knowledge) {
    std::map<Location, int> depths;
    for (const Discovery& note : knowledge.notes()) {
        if (note.sort == Discovery::Sort::way && note.detail.is_place()) {
            const int step = note.direction == Direction::down ? 1 : note.direction == Direction::up ? -1 : 0;
            depths.try_emplace(area_of(note.detail), depths[area_of(note.subject)] + step);
        }
    }
    std::vector<Location> levels;
    std::set<Location> covered;
    const std::vector<RoomId> floors = floors_of_rooms(view.world(), knowledge);
    const auto add = [&](Location place) {
        if (covered.insert(place.is_room() ? Location(floors[place.room().index()]) : area_of(place))
                .second) {
            levels.push_back(place);
        }
    };
    add(view.here());
    for (const Discovery& discovery : knowledge.log()) {
        if (discovery.sort == Discovery::Sort::room || discovery.sort == Discovery::Sort::cell) {
            add(discovery.subject);
        }
    }
    std::ranges::stable_sort(levels, {}, [&](Location place) { return depths[area_of(place)]; });
    return levels;
}

} // namespace

OverviewPage::OverviewPage(const Game& game, Palette palette)
    : palette_(palette), levels_(known_levels(game.view(), game.knowledge())) {
    open_level(static_cast<int>(std::ranges::find(levels_, game.view().here()) - levels_.begin()), game);
}

/// Goes round at the ends.
void OverviewPage::open_level(int level, const Game& game) {
    level_ = (level + count_of(levels_)) % count_of(levels_);
    cursor = levels_[level_];
    if (const RoomId room = cursor.room()) {
        floor_ = FloorView(game.view(), game.knowledge(), room);
    } else if (legend_.empty()) {
        legend_ = map_legend(game.remembered(), game.knowledge(), palette_);
    }
    picture_.reset();
}

const MapPicture& OverviewPage::picture(const Game& game, Size screen) const {
    if (const Size space = picture_area(screen).size(); !picture_ || picture_->space() != space) {
        picture_.emplace(game.remembered(), game.knowledge(), cursor.map(), space, palette_);
    }
    return *picture_;
}

bool OverviewPage::press(Key key, const Game& game, Size screen) {
    if (const int step = key == Key::of(U'<')   ? -1
                         : key == Key::of(U'>') ? 1
                                                : key.page_step() + key.wheel()) {
        open_level(level_ + step, game);
    } else if (const std::optional<Direction> direction = arrow_direction(key); !direction) {
        return false;
    } else if (const RoomId room = cursor.room()) {
        cursor = Location(floor_.plan().towards(room, *direction));
    } else {
        cursor = picture(game, screen).towards(cursor, *direction);
    }
    return true;
}

void OverviewPage::draw(const Canvas& canvas, const Game& game) const {
    const View view = game.remembered();
    const Knowledge& knowledge = game.knowledge();
    const Texts texts(game.view());
    std::string name = game.world().title;
    std::vector<Parameter> parameters;
    if (const RoomId room = cursor.room()) {
        floor_.draw(canvas.part({0, 1, canvas.width(), canvas.height() - 2}), view, knowledge, room,
                    palette_);
    } else {
        const Rect area = picture_area(canvas.size());
        const RoutePreview preview = preview_route(game, cursor);
        const MapPicture& shown = picture(game, canvas.size());
        shown.draw(canvas.part(area), preview.cursor);
        const Size extent = shown.extent();
        const std::string map_name = area_name(view, cursor);
        name = map_name.empty() ? name : capitalize(map_name);
        parameters = {{"across", std::to_string(extent.width)}, {"along", std::to_string(extent.height)}};
        Lines side = place_section(view, knowledge, cursor, side_width - 1);
        cut_to(side, card_rows, side_width - 1);
        append_wrapped(side, preview.cost.text, preview.cost.style, side_width - 1);
        side.resize(std::max(count_of(side), card_rows + 1));
        side.push_back(section_rule(texts("legend_title"_msg), side_width - 1));
        for (const Line& line : legend_) {
            side.push_back(fit(line, side_width - 1));
        }
        const Rect below{1, area.bottom(), side_width, card_rows + 1};
        canvas
            .part(is_narrow(canvas.size()) ? below : Rect{area.right() + 1, area.y, side_width, area.height})
            .write({0, 0}, side);
    }
    KeyHints hints{{Key::Code::escape, texts("key_back"_msg)},
                   {texts("arrow_keys"_msg), texts("key_look"_msg)},
                   {Key::Code::enter, texts("key_travel"_msg)}};
    if (levels_.size() > 1) {
        parameters.push_back({"levels", std::to_string(levels_.size())});
        hints.emplace_back(U'<', texts("key_level_above"_msg));
        hints.emplace_back(U'>', texts("key_level_below"_msg));
    }
    parameters.push_back({"name", name});
    const std::string title = texts("overview_title"_msg, level_ + 1, parameters);
    canvas.write_centred(0, {{shorten(title, canvas.width()), theme::heading}});
    const Lines keys = hint_lines(hints, canvas.width() - 2);
    canvas.fill({0, canvas.height() - count_of(keys), canvas.width(), count_of(keys)}, {});
    canvas.write({2, canvas.height() - count_of(keys)}, keys);
}

} // namespace frupal
