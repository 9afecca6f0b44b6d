#include "ui/play/play_page.hpp"

#include "command/interpreter.hpp"
#include "engine/state/perception.hpp"
#include "load/provenance.hpp"
#include "narrate/own_words.hpp"
#include "narrate/panel.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool has_digit_commands(View view) {
    return std::ranges::any_of(std::string_view("0123456789"), [view](char digit) {
        return std::holds_alternative<Command>(interpret(view, std::string(1, digit), {}));
    });
}

} // namespace

PlayPage::PlayPage(Game started, Size size, const Settings& settings, ColorDepth depth)
    : game(std::move(started)), bindings(game.world(), settings.keys), screen(size),
      palette(settings.palette), typed_digits_pick(!has_digit_commands(game.view())),
      line(game.view().here().is_cell() ? Mode::hotkeys : Mode::typing), chosen_keys_(settings.keys),
      depth_(depth) {
    for (const std::string& warning : settings.warnings) {
        log.add({warning, Tone::refusal});
    }
    for (const Paragraph& paragraph : game.opening().paragraphs) {
        log.add(paragraph);
    }
    update_parts();
}

bool PlayPage::wants_free_answer() const {
    return game.question() && game.question()->is_the_worlds && game.question()->choices.empty();
}

void PlayPage::submit(const std::string& command, Echo echo) {
    // While the game lasts, a world's own verb comes before a screen command of the same name.
    const std::string folded = fold(command);
    const bool is_for_game = wants_free_answer() || (game.world().find_verb(folded) && !is_over());
    const std::string_view name = is_for_game ? std::string_view() : folded;
    const auto direction = std::ranges::find(straight_directions, name, cursor_command);
    if (direction != straight_directions.end()) {
        viewport.move_cursor(game.world(), *direction);
    } else if (name == screen_command::title) {
        leave(Leaving::to_title);
    } else if (name == screen_command::palette) {
        switch_palette();
    } else if (name == screen_command::command_line) {
        line.set_open(true);
    } else if (name == screen_command::switch_mode) {
        line.switch_mode();
    } else if (name == screen_command::scroll_up || name == screen_command::scroll_down) {
        log.scroll(name == screen_command::scroll_up ? -1 : 1, layout().log.size());
    } else {
        submit_to_game(command, echo);
    }
}

void PlayPage::submit_to_game(const std::string& command, Echo echo) {
    // A journey that is waiting for a yes keeps the destination that the cursor gave it.
    if (!game.question() || fold(command).ends_with("cursor")) {
        game.point_at(viewport.cursor());
    }
    const std::string prompt = printable(game.prompt());
    // A key or a click is echoed in the words that the menu showed.
    const auto action = std::ranges::find(actions, command, &MenuAction::command);
    const bool is_reworded = action != actions.end() && !game.question() && echo != Echo::typed &&
                             !command.ends_with(action->label);
    const std::string words = is_reworded ? action->label : command;
    Reply reply = game.submit(command);
    if (reply.new_game) {
        // It may be in another world, where none of the old ids mean anything.
        bindings = Bindings(game.world(), chosen_keys_);
        typed_digits_pick = !has_digit_commands(game.view());
        log = {};
        viewport = {};
        clues_ = {};
    }
    if (reply.request == Request::quit) {
        leaving = Leaving::quit;
    } else if (reply.request == Request::inventory) {
        inventory_row = 0;
    }
    overlay = overlay_for(reply, game, bindings, palette);
    // A command that only opens a page leaves the last reply highlighted.
    if (std::holds_alternative<std::monostate>(overlay) || !reply.paragraphs.empty()) {
        log.begin_reply();
        if (echo != Echo::hidden) {
            log.add_echo(prompt + words);
        }
    }
    for (const Paragraph& paragraph : reply.paragraphs) {
        log.add(paragraph);
    }
    update_parts();
}

void PlayPage::leave(Leaving where) {
    Reply reply;
    if (game.may_leave(reply)) {
        leaving = where;
        return;
    }
    log.begin_reply();
    log.add(reply.paragraphs.front());
}

void PlayPage::switch_palette() {
    constexpr std::array names{"palette_standard"_msg, "palette_colorblind"_msg, "palette_monochrome"_msg,
                               "palette_flat"_msg};
    const auto next = static_cast<Palette>((static_cast<std::size_t>(palette) + 1) % names.size());
    // Where the standard palette is the flat one, it is passed over.
    palette = palette_for(depth_, palette_for(depth_, next) == palette ? Palette::color_blind : next);
    const MessageId name = names[static_cast<std::size_t>(palette)];
    log.begin_reply();
    log.add({texts().paragraph(depth_ == ColorDepth::none ? "palette_unavailable"_msg : name), Tone::note});
}

void PlayPage::update_parts() {
    const View view = game.view();
    viewport.update(game, map_size());
    viewport.floor().fatal_exits = game.fatal_exits();
    actions = menu_actions(view, game.knowledge(), bindings, viewport.floor().fatal_exits);
    load = load_of(view);
    update_room();
    actions_page = 0;
    const ReadClue* clue =
        view.here().is_cell() && !is_over() ? clues_.best(game.remembered(), game.knowledge()) : nullptr;
    clue_origin_ = clue != nullptr ? clue->origin : Location();
    log.pinned_text = clue != nullptr ? clue->text : "";
    if (clue != nullptr && clue->pointers.size() == 1 && !actions.empty() && can_follow_clues(game.world()) &&
        end_of(game.world(), *clue, clue->pointers.front()) != view.here()) {
        const Binding* binding = bindings.for_command(follow_command, Status::playing);
        actions.push_back({.key = binding != nullptr ? std::optional(binding->key) : std::nullopt,
                           .command = std::string(follow_command),
                           .label = texts()("help_follow_usage"_msg)});
    }
    if (viewport.shows_ending()) {
        log.scroll_to_end();
    }
    // A question without choices can only be answered in words.
    line.set_open(game.question() && game.question()->choices.empty());
}

void PlayPage::update_room() {
    const View view = game.view();
    const RoomId id = view.here().room();
    in_sight.clear();
    if (!id || is_over() || enclosure_of_hero(view)) {
        log.set_room({});
        return;
    }
    const Wording wording(view, game.knowledge().recital(), Wording::Use::retold);
    const auto paragraph_of = [](const std::string& text) {
        Reply reply;
        reply.add(std::string(trim(text)));
        return reply.paragraphs.empty() ? Paragraph() : reply.paragraphs.front();
    };
    const Room& room = view.world().rooms[id];
    const bool lit = is_lit(view);
    if (lit) {
        in_sight = names_of(view, things_seen_in(view, game.knowledge(), id));
    }
    const Paragraph full =
        paragraph_of(lit ? wording.text(room.description) : wording.message("darkness"_msg));
    const Paragraph brief = paragraph_of(lit ? wording.text(room.brief) : "");
    const bool is_brief = !brief.text.empty() && !log.has_just_said(full.text) &&
                          (briefly_told_ == id || log.has_just_said(brief.text));
    briefly_told_ = is_brief ? id : RoomId();
    log.set_room(is_brief ? brief : full);
}

Size PlayPage::map_size() const {
    return (is_narrow(screen) ? narrow_layout(screen) : map_layout(screen, longest_fortune()))
        .viewport.size();
}

void PlayPage::resize(Size size) {
    screen = size;
    viewport.resize(game.world(), map_size());
}

int PlayPage::longest_fortune() const {
    int longest = 0;
    for (const StatLine& stat : is_over() ? stat_lines(game.view()) : std::vector<StatLine>()) {
        longest = std::max(longest, columns(stat.fortune));
    }
    return longest;
}

Layout PlayPage::layout() const {
    const int fortune = longest_fortune();
    const bool in_room = game.view().here().is_room() && !viewport.shows_ending();
    const Size section = viewport.floor().section_size();
    const Layout usual = is_narrow(screen) ? narrow_layout(screen, count_of(compact_menu(*this)))
                         : in_room         ? room_layout(screen, fortune, section.width)
                                           : map_layout(screen, fortune);
    // The log borrows rows for a long reply, until the player looks around or acts again.
    const int rows = log.wanted_rows(usual.log.width);
    if (viewport.shows_ending() || viewport.is_looking() || rows <= usual.log.height) {
        return usual;
    }
    if (in_room) {
        // One room stays in view, or up to three floors.
        const int least = std::clamp(section.height, 5, 10);
        const Layout tall = usual.with_log_of(rows, least);
        // A reply that has to be paged in any case takes less.
        return tall.log.height >= rows
                   ? tall
                   : usual.with_log_of(rows, std::max(least, usual.viewport.height * 2 / 3));
    }
    // The buttons for walking have to hold still under a finger.
    if (is_narrow(screen)) {
        return usual;
    }
    const int width = tall_log_layout(screen, usual.log.height, fortune).log.width;
    return tall_log_layout(screen, log.wanted_rows(width), fortune);
}

void PlayPage::draw(const Canvas& canvas) const {
    if (const auto* text = std::get_if<TextPage>(&overlay)) {
        text->draw(canvas, texts());
        return;
    }
    if (const auto* overview = std::get_if<OverviewPage>(&overlay)) {
        overview->draw(canvas, game);
        return;
    }
    const Layout areas = layout();
    viewport.draw(canvas.part(areas.viewport), game, palette);
    draw_menu(canvas.part(areas.menu), *this);
    log.draw(canvas.part(areas.log), texts(), palette);
    draw_dividers(canvas, areas);
    line.draw(canvas.part(areas.command_line), game, bindings);
    if (const Line words = line.candidates(texts(), areas.log.width); !words.empty()) {
        canvas.write({areas.log.x, areas.log.bottom() - 1}, fit(words, areas.log.width));
    }
}

Line PlayPage::remark() const {
    const Location hero = game.view().here();
    if (const Span& cost = viewport.preview(game).cost; !cost.text.empty()) {
        return {{padded(cost.text), cost.style}};
    }
    if (clue_origin_.is_cell() && clue_origin_ != hero) {
        const std::string offset = offset_text(texts(), hero.point() - clue_origin_.point());
        return highlight(padded(texts()("log_clue_offset"_msg, {{"offset", offset}})), offset,
                         theme::section);
    }
    if (is_playtest) {
        return {{padded(texts()("log_playtest"_msg)), theme::section}};
    }
    if (const std::optional<Provenance> made = provenance_of(game.world())) {
        return {{padded(texts()("log_seed"_msg, {{"seed", made->seed}, {"difficulty", made->difficulty}})),
                 theme::section}};
    }
    return {};
}

void PlayPage::draw_dividers(const Canvas& canvas, const Layout& areas) const {
    const View view = game.view();
    const bool narrow = is_narrow(screen);
    const int upright = narrow ? canvas.width() : areas.menu.x - 2;
    const auto draw_rule = [&](int y, const Span& title, const Line& note) {
        const bool is_whole = areas.log_is_under_menu() || areas.menu.y > 0;
        canvas.fill({0, y, is_whole ? canvas.width() : upright, 1}, {U'─', theme::faint});
        const int note_width = std::min(columns(note), upright - 2);
        canvas.write({2, y}, padded(shorten(title.text, upright - note_width - 6)), title.style);
        canvas.write({upright - note_width - 1, y}, fit(note, note_width));
    };
    const std::string area = view.here().is_cell() ? area_name(view, view.here()) : "";
    const Span title{area.empty() ? game.world().title : capitalize(area), theme::section};
    const bool pins_room = log.pins_room(areas.log.size());
    const Span room{!pins_room     ? ""
                    : is_lit(view) ? capitalize(area_name(view, view.here()))
                                   : texts()("darkness_name"_msg),
                    theme::heading};
    // With no wheel and no keys, this is the only way back through the log.
    const bool leads_up = (narrow || log.scrolled()) && log.has_more_above(areas.log.size());
    const Line page_up{
        {leads_up ? padded(texts()("log_more_above"_msg)) : "", theme::section, Key{Key::Code::page_up}}};
    if (narrow) {
        draw_rule(areas.viewport.bottom(), title, remark());
        draw_rule(areas.log.y - 1, room, page_up);
        return;
    }
    const int y = areas.viewport.bottom();
    draw_rule(y, pins_room ? room : title, leads_up && !viewport.is_looking() ? page_up : remark());
    canvas.fill({upright, areas.menu.y, 1, areas.menu.height}, {U'│', theme::faint});
    canvas.put({upright, y}, {areas.log_is_under_menu() ? U'┴'
                              : areas.menu.y > 0        ? U'┬'
                                                        : U'┤',
                              theme::faint});
}

} // namespace frupal
