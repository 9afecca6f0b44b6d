#include "ui/play/viewport.hpp"

#include "draw/banner.hpp"
#include "load/provenance.hpp"
#include "platform/unicode.hpp"
#include "ui/widgets/texts.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace frupal {
namespace {

/// The stats are in the menu beside the card.
Lines figures(const Game& game, int width) {
    const Texts texts(game.view());
    Lines lines;
    const auto add = [&](MessageId name, const std::string& value) {
        lines.push_back(spread({{texts(name), theme::plain}}, {{value, theme::strong}}, width));
    };
    if (const std::optional<Provenance> made = provenance_of(game.world())) {
        add("ending_seed"_msg, made->seed + ", " + made->difficulty);
    }
    if (const std::string_view name = game.view().ending(); !name.empty()) {
        add("ending_name"_msg,
            shorten(replace_all(name, "_", " "), width - columns(texts("ending_name"_msg)) - 1));
    }
    add("ending_turns"_msg, std::to_string(game.view().turn()));
    const auto learnt = [&](Discovery::Sort sort) {
        return static_cast<std::size_t>(std::ranges::count(game.knowledge().log(), sort, &Discovery::sort));
    };
    std::size_t cells = 0;
    for (const Map& map : game.world().maps) {
        cells += map.tiles.size();
    }
    if (cells > 0) {
        const std::size_t tenths = learnt(Discovery::Sort::cell) * 1000 / cells;
        add("ending_map"_msg, fmt::format("{}.{}%", tenths / 10, tenths % 10));
    }
    if (const std::size_t rooms = game.world().rooms.size(); rooms > 0) {
        add("ending_rooms"_msg, texts("part_of_total"_msg, static_cast<Value>(learnt(Discovery::Sort::room)),
                                      {{"total", std::to_string(rooms)}}));
    }
    return lines;
}

/// The least width that takes no more lines, so that centred lines come out about equally long.
int balanced_width(std::string_view text, int width) {
    const std::size_t lines = wrap(text, width).size();
    const int least = width * 2 / 3;
    while (width > least && wrap(text, width - 1).size() == lines) {
        --width;
    }
    return width;
}

/// Sparks for a win, rain for a loss and still stars for neither, always in the same places.
void draw_weather(const Canvas& canvas, Status status) {
    static constexpr std::array<Cell, 4> sparks{
        Cell{U'*', {Color::bright_yellow}}, Cell{U'·', {Color::bright_cyan}},
        Cell{U'+', {Color::bright_white}}, Cell{U'·', {Color::yellow}}};
    std::uint32_t noise = 7;
    for (int y = 0; y < canvas.height(); ++y) {
        for (int x = 0; x < canvas.width(); ++x) {
            noise = noise * 1664525 + 1013904223;
            if ((noise >> 16) % 13 == 0) {
                canvas.put({x, y}, status == Status::won    ? sparks[noise >> 30]
                                   : status == Status::lost ? Cell{U'╱', {Color::blue}}
                                                            : Cell{U'·', theme::faint});
            }
        }
    }
}

/// How a finished game ended, and its figures. It fills the canvas.
void draw_ending(const Canvas& canvas, const Game& game) {
    const Status status = game.view().status();
    const auto [banner, color] = status == Status::won    ? std::pair("ending_won"_msg, Color::bright_yellow)
                                 : status == Status::lost ? std::pair("ending_lost"_msg, Color::bright_red)
                                                          : std::pair("ending_ended"_msg, Color::bright_cyan);
    const int width = std::min(canvas.width() - 6, 60);
    Lines table = figures(game, std::min(width, 26));
    cut_to(table, canvas.height() / 3, width);
    const int frame_rows = small_banner_rows + count_of(table) + 2;
    Lines story;
    append_wrapped(story, game.ending(), {Color::bright_white}, balanced_width(game.ending(), width));
    cut_to(story, canvas.height() - frame_rows - 1, width);

    const int height = frame_rows + count_of(story);
    const int top = (canvas.height() - height + 1) / 2;
    draw_weather(canvas, status);
    canvas.fill({(canvas.width() - width) / 2 - 1, top, width + 2, height}, {});
    draw_small_banner(canvas, top, Texts(game.view())(banner), color);
    canvas.write_centred(top + small_banner_rows + 1, story);
    canvas.write_centred(top + height - count_of(table), table);
}

} // namespace

void Viewport::update(const Game& game, Size size) {
    const View view = game.view();
    if (const RoomId room = view.here().room(); room && !floor_.is_of(game.knowledge(), room)) {
        floor_ = FloorView(view, game.knowledge(), room);
    }
    hero_ = cursor_ = view.here();
    preview_.reset();
    is_over_ = view.status() != Status::playing;
    ending_is_hidden_ = ending_is_hidden_ && is_over_;
    resize(game.world(), size);
}

void Viewport::resize(const World& world, Size size) {
    size_ = size;
    camera_.follow(world, cursor_, size_);
}

const RoutePreview& Viewport::preview(const Game& game) const {
    if (!preview_ || preview_->cursor.place != cursor_) {
        preview_ = preview_route(game, cursor_);
    }
    return *preview_;
}

void Viewport::move_cursor(const World& world, Direction direction) {
    if (cursor_.is_room()) {
        cursor_ = Location(floor_.plan().towards(cursor_.room(), direction));
    } else if (const Location next = world.neighbour(cursor_, direction); next.is_cell()) {
        cursor_ = next;
    }
    ending_is_hidden_ = is_over_;
    camera_.follow(world, cursor_, size_);
}

void Viewport::cycle_rooms(int step) {
    cursor_ = Location(floor_.plan().next(cursor_.room(), step));
    ending_is_hidden_ = is_over_;
}

void Viewport::return_cursor(const World& world) {
    cursor_ = hero_;
    camera_.follow(world, cursor_, size_);
}

void Viewport::draw(const Canvas& canvas, const Game& game, Palette palette) const {
    if (shows_ending()) {
        draw_ending(canvas, game);
    } else if (cursor_.is_room()) {
        floor_.draw(canvas, game.remembered(), game.knowledge(), cursor_.room(), palette);
    } else if (cursor_.is_cell()) {
        const Point corner = camera_.corner(cursor_.point(), canvas.height());
        draw_map(canvas, game.remembered(), game.knowledge(), corner, preview(game).cursor, palette);
    }
}

} // namespace frupal
