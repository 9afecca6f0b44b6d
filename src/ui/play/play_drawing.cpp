#include "load/provenance.hpp"
#include "platform/unicode.hpp"
#include "ui/play/ending_card.hpp"
#include "ui/play/play_page.hpp"

#include <algorithm>

namespace frupal {

void PlayPage::draw(const Canvas& canvas) const {
    if (text_page_) {
        text_page_->draw(canvas);
        return;
    }
    if (overview_) {
        overview_->draw(canvas, game_);
        return;
    }
    const Layout parts = layout();
    draw_viewport(canvas.part(parts.viewport));
    draw_menu(canvas.part({parts.menu.x + 1, parts.menu.y, parts.menu.width - 1, parts.menu.height}));
    log_.draw(canvas.part(parts.log));
    draw_rules(canvas, parts);
    draw_command_line(canvas.part(parts.command_line));
    if (const Line words = completion_ ? completion_->list(parts.log.width) : Line(); !words.empty()) {
        canvas.write({parts.log.x, parts.log.bottom() - 1}, fit(words, parts.log.width));
    }
}

void PlayPage::draw_viewport(const Canvas& canvas) const {
    if (shows_ending()) {
        draw_ending(canvas, game_);
    } else if (cursor_.is_room()) {
        floor_.draw(canvas, game_.remembered(), game_.knowledge(), cursor_.room(), palette_);
    } else if (cursor_.is_cell()) {
        const Point corner = camera_.corner(cursor_.point(), canvas.height());
        draw_map(canvas, game_.remembered(), game_.knowledge(), corner, cursor_, palette_);
    }
}

Line PlayPage::remark(Size log) const {
    if (log_.has_more_above(log)) {
        return {{" ▲ PgUp ", theme::section, Key{Key::Code::page_up}}};
    }
    if (const auto& clue = clue_.clue(); clue && clue->place != hero_ && !over()) {
        return {{" You are ", theme::section},
                {offset_text(hero_.point() - clue->place.point()), theme::plain},
                {" of the clue ", theme::section}};
    }
    if (is_playtest_) {
        return {{" playtest: quit to go back ", theme::section}};
    }
    if (const std::optional<Provenance> made = provenance_of(game_.world())) {
        return {{" seed " + made->seed + ", " + made->difficulty + " ", theme::section}};
    }
    return {};
}

void PlayPage::draw_rules(const Canvas& canvas, const Layout& parts) const {
    const Point crossing{parts.viewport.right(), parts.viewport.bottom()};
    const int length = parts.log_is_under_menu() ? canvas.width() : crossing.x;
    canvas.fill({crossing.x, 0, 1, parts.menu.height}, {U'│', theme::faint});
    canvas.fill({0, crossing.y, length, 1}, {U'─', theme::faint});
    canvas.put(crossing, {parts.log_is_under_menu() ? U'┴' : U'┤', theme::faint});

    const Line note = remark(parts.log.size());
    const std::string area = hero_.is_cell() ? area_name(game_.view(), hero_) : "";
    const std::string title = shorten(area.empty() ? game_.world().title : capitalize(area),
                                      crossing.x - std::max(columns(note) + 6, 16));
    canvas.write({2, crossing.y}, " " + title + " ", theme::section);
    canvas.write({crossing.x - columns(note) - 1, crossing.y}, note);
}

void PlayPage::draw_command_line(const Canvas& canvas) const {
    if (asked_to_quit_) {
        const int end = canvas.write(
            {0, 0}, " Quit this game? It will be saved, so you can continue later. (y/n) ", theme::attention);
        canvas.set_caret({end + 1, 0});
    } else if (input_mode() == Mode::typing) {
        editor_.draw(canvas, game_.prompt());
    } else if (stray_key_) {
        const std::string help = bindings_.key_name("help");
        canvas.write({0, 0},
                     name_of(*stray_key_) + " does nothing here. Press Enter to type a command" +
                         (help.empty() ? "." : ", or " + help + " for help."),
                     theme::caution);
    } else {
        canvas.write({0, 0},
                     shorten(printable(game_.prompt()), canvas.width() / 2) + "Enter to type a command",
                     theme::faint);
    }
}

} // namespace frupal
