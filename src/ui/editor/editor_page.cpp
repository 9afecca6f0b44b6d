#include "ui/editor/editor_page.hpp"

#include "edit/edit_error.hpp"
#include "platform/unicode.hpp"
#include "ui/editor/editor_menu.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr int leap = 10;
/// A longer answer to a typed command gets a page of its own.
constexpr int most_answer_rows = 7;

Point offset_for(Key key) {
    switch (key.code) {
    case Key::Code::home: return {-leap, 0};
    case Key::Code::end: return {leap, 0};
    case Key::Code::page_up: return {0, -leap};
    case Key::Code::page_down: return {0, leap};
    default: break;
    }
    const std::optional<Direction> direction = arrow_direction(key);
    return direction ? offset_of(*direction) : Point{0, key.wheel() * wheel_rows};
}

/// All of the form's commands take effect and it closes, or none does and it shows why.
void submit_form(Workspace& work, EditorForm& form) {
    EditorSession& session = work.session;
    Words commands;
    try {
        commands = form.commands();
    } catch (const edit::EditError& error) {
        form.complain(error.what());
        return;
    }
    const std::string origin = session.area();
    const std::string before = session.editor().document().bytes();
    Words answers;
    for (const std::string& command : commands) {
        if (session.run(command) == EditResult::failed) {
            form.complain(session.message.text);
            while (session.editor().document().bytes() != before && session.run("undo") == EditResult::done) {
            }
            session.run("open " + origin);
            session.say("");
            return;
        }
        if (!command.starts_with("open ")) {
            answers.push_back(session.message.text);
        }
    }
    work.dialog = {};
    // What has just been defined, and not yet put anywhere, is most likely wanted next.
    const Words words = split_at_spaces(commands.size() == 1 ? commands.front() : "");
    if (words.size() > 1 && (words[0] == "define" || words[0] == "terrain")) {
        work.tools.hold({words[1], words[0] == "define"});
        answers.back() += session.cursor().is_cell() || words[0] == "define" ? " Space puts it down." : "";
    }
    session.say(join(answers, " "));
}

/// What has been typed into a form is saved too.
void save_from_anywhere(Workspace& work) {
    if (auto* form = std::get_if<EditorForm>(&work.dialog); form != nullptr && form->has_changed()) {
        submit_form(work, *form);
        if (work.has_dialog()) {
            return;
        }
    }
    work.dialog = {};
    save_world(work, AfterSaving::stay);
}

void press_in_dialog(Workspace& work, Key key, const std::optional<Target>& target) {
    const std::string* clicked = target ? std::get_if<std::string>(&*target) : nullptr;
    const auto row = static_cast<std::size_t>(clicked != nullptr ? parse_integer(*clicked).value_or(0) : 0);
    if (key.code == Key::Code::escape) {
        work.dialog = {};
    } else if (auto* list = std::get_if<EditorList>(&work.dialog)) {
        if (const EditorList::Action action = clicked != nullptr ? list->click(row) : list->press(key)) {
            work.dialog = {};
            action(work);
        }
    } else if (auto& form = std::get<EditorForm>(work.dialog); clicked != nullptr || !key.is_click()) {
        if ((clicked != nullptr ? form.click(row) : form.press(key)) == EditorForm::Progress::submitted) {
            submit_form(work, form);
        }
    }
}

void take_stairs(EditorSession& session, Direction direction) {
    const Exit* stairs = session.world().rooms[session.cursor().room()].exit(direction);
    if (stairs != nullptr && stairs->to.is_place()) {
        session.go_to(stairs->to);
    }
}

void press_in_workspace(Workspace& work, Key key) {
    EditorSession& session = work.session;
    Toolbox& tools = work.tools;
    const RoomId room = session.cursor().room();
    const bool can_paint = session.cursor().is_cell() && !tools.pending;
    if (key.code == Key::Code::tab && !tools.has_stroke()) {
        session.open_next_map_or_floor();
    } else if (const std::optional<Direction> direction = arrow_direction(key); room && direction) {
        session.go_to(Location(session.scene().floor(room).towards(room, *direction)));
    } else if (room && (key.code == Key::Code::page_up || key.code == Key::Code::page_down)) {
        take_stairs(session, key.code == Key::Code::page_up ? Direction::up : Direction::down);
    } else if (offset_for(key) != Point{}) {
        session.move_cursor(offset_for(key));
        tools.extend_stroke(session);
    } else if (const auto* hotkey =
                   find_editor_hotkey(work, key.code == Key::Code::erase ? Key::of(U'x') : key)) {
        hotkey->tool ? tools.choose(session, *hotkey->tool) : hotkey->action(work);
    } else if (key.code == Key::Code::escape) {
        tools.cancel();
        session.say("");
    } else if (key == Key::of(U' ') || key.code == Key::Code::enter) {
        tools.pending ? tools.finish_pending(session) : use_tool(work);
    } else if (key == Key::of(U'd') && can_paint && tools.tool() == Tool::brush) {
        tools.toggle_brush(session);
    } else if (can_paint && key.digit() >= 1 && key.digit() <= count_of(session.world().terrains)) {
        tools.hold({session.world().terrains[TerrainId(static_cast<std::size_t>(key.digit() - 1))].id});
    } else {
        session.say(name_of(key) + (tools.pending || tools.has_stroke()
                                        ? " has to wait. Finish with Space, or cancel with Esc."
                                        : " does nothing here. Press ? for help."),
                    theme::caution);
    }
}

} // namespace

EditorPage::EditorPage(edit::Editor editor, Size screen, Palette palette, std::uint64_t seed)
    : work_{EditorSession(std::move(editor)), palette, seed}, viewport_(screen) {
    EditorSession& session = work_.session;
    const edit::DiskFile& file = session.editor().file();
    work_.tools.replace_missing_paint(session.world());
    if (const MapId id = session.editor().map(); id && file.is_new()) {
        // Away from the start, where a first stroke would put the hero in water.
        session.go_to({id, {session.world().maps[id].width / 2, session.world().maps[id].height / 2}});
    }
    viewport_.follow(session);
    session.say(file.is_new()
                    ? file.path() +
                          " is a new file. Space paints. Press a to add a treasure that wins, and p to play."
                    : replace_all(session.editor().greeting(), "`check`", "k"));
    if (const std::optional<edit::RecoveryCopy> copy = session.editor().recovery_copy()) {
        offer_recovery(work_, *copy);
    }
}

void EditorPage::resize(Size screen) {
    viewport_.screen = screen;
    viewport_.follow(work_.session);
}

void EditorPage::press(Key key, const std::optional<Target>& target) {
    if (key.follows_click() && !work_.tools.is_dragging()) {
        return;
    }
    if (const Key* shown = target ? std::get_if<Key>(&*target) : nullptr) {
        key = *shown;
    }
    if (work_.tools.is_dragging() && !key.follows_click() && key.code != Key::Code::escape) {
        work_.tools.release(work_.session); // The button was let go outside the window.
    }
    auto* text_page = std::get_if<TextPage>(&work_.dialog);
    const bool is_in_box = work_.has_dialog() && text_page == nullptr;
    const bool paints_by_mouse = !is_in_box && (key.is_click() || key.follows_click());
    work_.session.message.is_new = false;
    if (key == Key::control(U's')) {
        save_from_anywhere(work_);
    } else if (text_page != nullptr) {
        if (!text_page->scroll(key, viewport_.screen) && !key.is_click() && key.code != Key::Code::pasted) {
            work_.dialog = {};
        }
    } else if (is_in_box) {
        press_in_dialog(work_, key, target);
    } else if (work_.is_typing) {
        press_while_typing(key);
    } else if (paints_by_mouse) {
        press_mouse(key, target);
    } else if (key.code != Key::Code::pasted) {
        press_in_workspace(work_, key);
    }
    work_.tools.replace_missing_paint(work_.world());
    // The map does not scroll under the mouse.
    if (!paints_by_mouse || !viewport_.shown().contains(work_.cursor().point())) {
        viewport_.follow(work_.session);
    }
}

void EditorPage::press_while_typing(Key key) {
    if (key.code == Key::Code::enter && command_line_.is_cut()) {
        work_.is_typing = false;
        command_line_.clear();
        work_.session.say(EditorLine::too_long, theme::caution);
    } else if (key.code == Key::Code::enter) {
        work_.is_typing = false;
        run_typed(command_line_.take());
    } else if (key.code == Key::Code::escape ||
               (key.code == Key::Code::backspace && command_line_.line().empty())) {
        work_.is_typing = false;
        command_line_.clear();
    } else {
        command_line_.press(key);
    }
}

void EditorPage::press_mouse(Key key, const std::optional<Target>& target) {
    EditorSession& session = work_.session;
    if (key.code == Key::Code::drag) {
        const Rect shown = viewport_.shown();
        const Point cell{shown.x + std::clamp(key.point.x, 0, shown.width - 1),
                         shown.y + std::clamp(key.point.y, 0, shown.height - 1)};
        session.move_cursor(cell - session.cursor().point());
        work_.tools.extend_stroke(session);
    } else if (key.code == Key::Code::release) {
        work_.tools.release(session);
    } else if (const Location* place = target ? std::get_if<Location>(&*target) : nullptr) {
        work_.tools.click(session, key, *place);
    }
}

void EditorPage::run_typed(const std::string& line) {
    const Words words = split_at_spaces(lower_case(line));
    if (words == Words{"quit"}) {
        quit_editor(work_);
    } else if (words == Words{"save"}) {
        save_world(work_, AfterSaving::stay);
    } else if (!words.empty() && words.front() == "solve") {
        work_.session.request_solve();
    } else if (!words.empty()) {
        work_.session.run(line);
        std::string& answer = work_.session.message.text;
        if (count_of(wrap(answer, viewport_.layout().log.width)) > most_answer_rows) {
            work_.dialog.emplace<TextPage>(line, [text = std::exchange(answer, {})](int width) {
                Lines lines;
                append_wrapped(lines, text, theme::plain, width);
                return lines;
            });
        }
    }
}

void EditorPage::draw(const Canvas& canvas) const {
    if (const auto* text_page = std::get_if<TextPage>(&work_.dialog)) {
        text_page->draw(canvas);
        return;
    }
    const Layout parts = viewport_.layout();
    viewport_.draw(canvas, work_);
    draw_editor_menu(canvas.part({parts.menu.x + 1, parts.menu.y, parts.menu.width - 1, parts.menu.height}),
                     work_);
    const Canvas bottom = canvas.part(parts.command_line);
    if (work_.is_typing) {
        command_line_.line().draw(bottom, ": ");
    } else if (const Lines hints = hint_lines(work_.tools.hints(work_.cursor()), bottom.width());
               !work_.has_dialog() && !hints.empty()) {
        bottom.write({0, 0}, hints.front());
    }
    if (const auto* list = std::get_if<EditorList>(&work_.dialog)) {
        Rect area = parts.viewport;
        area.height = std::max(area.height, list->least_height());
        list->draw(canvas.part(area));
    } else if (const auto* form = std::get_if<EditorForm>(&work_.dialog)) {
        form->draw(canvas.part(parts.viewport));
    }
}

} // namespace frupal
