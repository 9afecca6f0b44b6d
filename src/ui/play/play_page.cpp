#include "ui/play/play_page.hpp"

#include "command/interpreter.hpp"
#include "load/provenance.hpp"
#include "platform/unicode.hpp"
#include "ui/play/menu_sections.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool has_digit_commands(View view) {
    return std::ranges::any_of(std::string_view("0123456789"), [view](char digit) {
        return std::holds_alternative<Command>(interpret(view, std::string(1, digit), {}));
    });
}

} // namespace

PlayPage::PlayPage(Game game, Size screen, const Settings& settings, bool has_color)
    : game_(std::move(game)), chosen_keys_(settings.keys), bindings_(game_.world(), chosen_keys_),
      screen_(screen), palette_(settings.palette), has_color_(has_color),
      typed_digits_pick_(!has_digit_commands(game_.view())),
      parts_{CommandLine(game_.view().here().is_cell() ? Mode::hotkeys : Mode::typing)} {
    for (const std::string& warning : settings.warnings) {
        parts_.log.add({warning, Tone::refusal});
    }
    for (const Paragraph& paragraph : game_.opening().paragraphs) {
        parts_.log.add(paragraph);
    }
    update_parts();
}

void PlayPage::submit(const std::string& command, Echo echo) {
    // While the game lasts, a world's own verb comes before a screen command of the same name.
    const std::string folded = fold(command);
    const std::string_view name = game_.world().find_verb(folded) && !is_over() ? std::string_view() : folded;
    const auto direction = std::ranges::find(straight_directions, name, cursor_command);
    if (direction != straight_directions.end()) {
        parts_.viewport.move_cursor(game_.world(), *direction);
    } else if (name == screen_command::title) {
        leave(Leaving::to_title);
    } else if (name == screen_command::palette) {
        switch_palette();
    } else if (name == screen_command::command_line) {
        parts_.line.set_open(true);
    } else if (name == screen_command::switch_mode) {
        parts_.line.switch_mode();
    } else if (name == screen_command::scroll_up || name == screen_command::scroll_down) {
        parts_.log.scroll(name == screen_command::scroll_up ? -1 : 1, layout().log.size());
    } else {
        submit_to_game(command, echo);
    }
}

void PlayPage::submit_to_game(const std::string& command, Echo echo) {
    // A journey that is waiting for a yes keeps the destination that the cursor gave it.
    if (!game_.question() || fold(command).ends_with("cursor")) {
        game_.point_at(parts_.viewport.cursor());
    }
    const std::string prompt = printable(game_.prompt());
    Reply reply = game_.submit(command);
    if (reply.new_game) {
        // It may be in another world, where none of the old ids mean anything.
        bindings_ = Bindings(game_.world(), chosen_keys_);
        typed_digits_pick_ = !has_digit_commands(game_.view());
        parts_.log = {};
        parts_.viewport = {};
        clue_ = {};
    }
    if (reply.request == Request::quit) {
        leaving_ = Leaving::quit;
    } else if (reply.request == Request::inventory) {
        parts_.menu.set_inventory_row(0);
    }
    parts_.overlay.open(reply, game_, bindings_, palette_);
    // A command that only opens a page leaves the last reply highlighted.
    if (!parts_.overlay.is_open() || !reply.paragraphs.empty()) {
        parts_.log.begin_reply();
        if (echo == Echo::shown) {
            parts_.log.add_echo(prompt + command);
        }
    }
    for (const Paragraph& paragraph : reply.paragraphs) {
        parts_.log.add(paragraph);
    }
    update_parts();
}

void PlayPage::leave(Leaving where) {
    Reply reply;
    if (game_.may_leave(reply)) {
        leaving_ = where;
        return;
    }
    parts_.log.begin_reply();
    parts_.log.add(reply.paragraphs.front());
}

void PlayPage::switch_palette() {
    constexpr std::array names{"palette_standard"_msg, "palette_colorblind"_msg, "palette_monochrome"_msg};
    const std::size_t next = (static_cast<std::size_t>(palette_) + 1) % names.size();
    palette_ = has_color_ ? static_cast<Palette>(next) : palette_;
    parts_.log.begin_reply();
    parts_.log.add(
        {Texts(game_.view()).paragraph(has_color_ ? names[next] : "palette_unavailable"_msg), Tone::note});
}

void PlayPage::update_parts() {
    const View view = game_.view();
    parts_.viewport.update(game_, map_layout(screen_, longest_fortune(view)).viewport.size());
    parts_.menu.update(game_, bindings_);
    clue_.update(view, game_.knowledge());
    const LastClue::Clue clue = is_over() ? LastClue::Clue() : clue_.clue().value_or(LastClue::Clue());
    parts_.log.pin(clue.text, clue.is_contradicted
                                  ? Texts(view).paragraph("log_false_clue"_msg, {{"text", clue.text}})
                                  : clue.text);
    if (parts_.viewport.shows_ending()) {
        parts_.log.scroll_to_end();
    }
    // A question without choices can only be answered in words.
    parts_.line.set_open(game_.question() && game_.question()->choices.empty());
}

void PlayPage::resize(Size screen) {
    screen_ = screen;
    parts_.viewport.resize(game_.world(), map_layout(screen_, longest_fortune(game_.view())).viewport.size());
}

Layout PlayPage::layout() const {
    const int fortune = longest_fortune(game_.view());
    const Layout usual = map_layout(screen_, fortune);
    if (parts_.viewport.shows_ending()) {
        return usual;
    }
    if (game_.view().here().is_room()) {
        return room_layout(screen_, fortune);
    }
    // On a map, the log borrows rows for a long reply, until the player looks around or acts again.
    if (parts_.viewport.is_looking() || parts_.log.reply_rows(usual.log.width) <= usual.log.height) {
        return usual;
    }
    const int width = tall_log_layout(screen_, usual.log.height, fortune).log.width;
    return tall_log_layout(screen_, parts_.log.reply_rows(width), fortune);
}

void PlayPage::draw(const Canvas& canvas) const {
    if (parts_.overlay.is_open()) {
        parts_.overlay.draw(canvas, game_);
        return;
    }
    const Texts texts(game_.view());
    const Layout areas = layout();
    parts_.viewport.draw(canvas.part(areas.viewport), game_, palette_);
    parts_.menu.draw(canvas.part({areas.menu.x + 1, areas.menu.y, areas.menu.width - 1, areas.menu.height}),
                     {game_, bindings_, parts_.line, parts_.viewport, is_playtest_, typed_digits_pick_});
    parts_.log.draw(canvas.part(areas.log), texts);
    draw_dividers(canvas, areas);
    parts_.line.draw(canvas.part(areas.command_line), game_, bindings_);
    if (const Line words = parts_.line.completions(texts, areas.log.width); !words.empty()) {
        canvas.write({areas.log.x, areas.log.bottom() - 1}, fit(words, areas.log.width));
    }
}

Line PlayPage::remark(Size log) const {
    const Texts texts(game_.view());
    const Location hero = game_.view().here();
    if (parts_.log.has_more_above(log)) {
        return {{padded(texts("log_more_above"_msg)), theme::section, Key{Key::Code::page_up}}};
    }
    if (const auto& clue = clue_.clue(); clue && clue->place != hero && !is_over()) {
        const std::string offset = offset_text(texts, hero.point() - clue->place.point());
        return highlight(padded(texts("log_clue_offset"_msg, {{"offset", offset}})), offset, theme::section);
    }
    if (is_playtest_) {
        return {{padded(texts("log_playtest"_msg)), theme::section}};
    }
    if (const std::optional<Provenance> made = provenance_of(game_.world())) {
        return {{padded(texts("log_seed"_msg, {{"seed", made->seed}, {"difficulty", made->difficulty}})),
                 theme::section}};
    }
    return {};
}

void PlayPage::draw_dividers(const Canvas& canvas, const Layout& areas) const {
    const Point crossing{areas.viewport.right(), areas.viewport.bottom()};
    const int length = areas.log_is_under_menu() ? canvas.width() : crossing.x;
    canvas.fill({crossing.x, 0, 1, areas.menu.height}, {U'│', theme::faint});
    canvas.fill({0, crossing.y, length, 1}, {U'─', theme::faint});
    canvas.put(crossing, {areas.log_is_under_menu() ? U'┴' : U'┤', theme::faint});

    const Line note = remark(areas.log.size());
    const int note_width = std::min(columns(note), crossing.x - 2);
    const Location hero = game_.view().here();
    const std::string area = hero.is_cell() ? area_name(game_.view(), hero) : "";
    const std::string title = shorten(area.empty() ? game_.world().title : capitalize(area),
                                      crossing.x - std::max(note_width + 6, 16));
    canvas.write({2, crossing.y}, " " + title + " ", theme::section);
    canvas.write({crossing.x - note_width - 1, crossing.y}, fit(note, note_width));
}

} // namespace frupal
