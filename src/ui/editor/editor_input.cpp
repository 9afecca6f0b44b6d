// Passes the editor's keys and clicks to the parts that they are for.
#include "ui/editor/editor_page.hpp"

#include "edit/edit_error.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr int leap = 10;
/// A longer answer to a typed command gets a page of its own.
constexpr int most_answer_rows = 7;

Point offset_for(Key key) {
    if (key.code == Key::Code::home || key.code == Key::Code::end) {
        return {key.code == Key::Code::home ? -leap : leap, 0};
    }
    const std::optional<Direction> direction = arrow_direction(key);
    return direction ? offset_of(*direction) : Point{0, key.page_step() * leap + key.wheel() * wheel_rows};
}

/// All of the form's commands take effect and it closes, or none does and it shows why.
void submit_form(EditorPage& page, EditorForm& form) {
    EditorSession& session = page.session;
    Words commands;
    try {
        commands = form.commands();
    } catch (const edit::EditError& error) {
        form.complain(error.what());
        return;
    }
    const std::string origin = session.area();
    const std::size_t steps = session.editor().document().steps();
    Words answers;
    for (const std::string& command : commands) {
        if (session.run(command) == EditResult::failed) {
            form.complain(session.message.text);
            while (session.editor().document().steps() > steps && session.run("undo") == EditResult::done) {
            }
            session.run("open " + origin);
            session.say("");
            return;
        }
        if (!command.starts_with("open ")) {
            answers.push_back(session.message.text);
        }
    }
    page.dialog = {};
    // What has just been defined, and not yet put anywhere, is most likely wanted next.
    const Words words = split_at_spaces(commands.size() == 1 ? commands.front() : "");
    if (words.size() > 1 && (words[0] == "define" || words[0] == "terrain")) {
        page.tools.hold({words[1], words[0] == "define"});
        answers.back() += session.cursor().is_cell() || words[0] == "define" ? " Space puts it down." : "";
    }
    session.say(join(answers, " "));
}

/// What has been typed into a form is saved too.
void save_from_anywhere(EditorPage& page) {
    if (auto* form = std::get_if<EditorForm>(&page.dialog);
        form != nullptr && !form->changed_keys().empty()) {
        submit_form(page, *form);
        if (page.has_dialog()) {
            return;
        }
    }
    page.dialog = {};
    save_world(page, AfterSaving::stay);
}

void press_in_dialog(EditorPage& page, Key key, const std::optional<Target>& target) {
    const std::string* clicked = target ? std::get_if<std::string>(&*target) : nullptr;
    const int row = clicked != nullptr ? std::stoi(*clicked) : 0;
    if (key.code == Key::Code::escape) {
        page.dialog = {};
    } else if (auto* list = std::get_if<EditorList>(&page.dialog)) {
        if (const EditorList::Action action = clicked != nullptr ? list->click(row) : list->press(key)) {
            page.dialog = {};
            action(page);
        }
    } else if (auto& form = std::get<EditorForm>(page.dialog);
               clicked != nullptr ? form.click(row) : !key.is_click() && form.press(key)) {
        submit_form(page, form);
    }
}

void press_in_viewport(EditorPage& page, Key key) {
    EditorSession& session = page.session;
    Toolbox& tools = page.tools;
    const RoomId room = session.cursor().room();
    const bool can_paint = session.cursor().is_cell() && !tools.pending;
    if (key.code == Key::Code::tab && !tools.has_stroke()) {
        session.open_next_map_or_floor();
    } else if (const std::optional<Direction> direction = arrow_direction(key); room && direction) {
        session.go_to(Location(session.scene().room_towards(room, *direction)));
    } else if (room && key.page_step() != 0) {
        const Exit* stairs =
            page.world().rooms[room].exit(key.page_step() < 0 ? Direction::up : Direction::down);
        if (stairs != nullptr && stairs->to.is_place()) {
            session.go_to(stairs->to);
        }
    } else if (offset_for(key) != Point{}) {
        session.move_cursor(offset_for(key));
        tools.extend_stroke(session);
    } else if (press_hotkey(page, key.code == Key::Code::erase ? Key::of(U'x') : key) == KeyResult::handled) {
        return;
    } else if (key.code == Key::Code::escape) {
        tools.cancel();
        session.say("");
    } else if (key == Key::of(U' ') || key.code == Key::Code::enter) {
        tools.pending ? tools.finish_pending(session) : use_tool(page);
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

void press_mouse(EditorPage& page, Key key, const std::optional<Target>& target) {
    if (key.code == Key::Code::drag) {
        const Rect shown = page.shown();
        const Point spot{std::clamp(key.point.x, 0, shown.width - 1),
                         std::clamp(key.point.y, 0, shown.height - 1)};
        page.session.move_cursor(shown.corner() + spot - page.cursor().point());
        page.tools.extend_stroke(page.session);
    } else if (key.code == Key::Code::release) {
        page.tools.release(page.session);
    } else if (const Location* place = target ? std::get_if<Location>(&*target) : nullptr) {
        page.tools.click(page.session, key, *place);
    }
}

void run_typed(EditorPage& page, const std::string& line) {
    const Words words = split_at_spaces(lower_case(line));
    if (words == Words{"quit"}) {
        quit_editor(page);
    } else if (words == Words{"save"}) {
        save_world(page, AfterSaving::stay);
    } else if (!words.empty() && words.front() == "solve") {
        page.session.request_solve();
    } else if (!words.empty()) {
        page.session.run(line);
        std::string& answer = page.session.message.text;
        if (count_of(wrap(answer, page.layout().log.width)) > most_answer_rows) {
            page.dialog.emplace<TextPage>(line, [text = std::exchange(answer, {})](int width) {
                return text_block(text, theme::plain, width);
            });
        }
    }
}

void press_while_typing(EditorPage& page, Key key) {
    LineEditor& line = page.command_line;
    const bool cancels = key.code == Key::Code::escape || (key.code == Key::Code::backspace && line.empty());
    if (key.code != Key::Code::enter && !cancels) {
        line.press(key);
        return;
    }
    page.is_typing = false;
    if (!cancels) {
        line.is_cut() ? page.session.say(text_too_long, theme::caution) : run_typed(page, line.take());
    }
    line.clear();
}

} // namespace

void greet_author(EditorPage& page) {
    EditorSession& session = page.session;
    const edit::DiskFile& file = session.editor().buffer().file();
    page.tools.replace_missing_paint(session.world());
    if (const MapId id = session.editor().map(); id && file.is_new()) {
        // Away from the start, where a first stroke would put the hero in water.
        session.go_to({id, {session.world().maps[id].width / 2, session.world().maps[id].height / 2}});
    }
    page.follow_cursor();
    const char* first_steps =
        " is a new file. Space paints. Press a to add a treasure that wins, and p to play.";
    session.say(file.is_new() ? file.path() + first_steps
                              : replace_all(session.editor().greeting(), "`check`", "k"));
    if (const std::optional<edit::RecoveryCopy> copy = session.editor().buffer().recovery_copy()) {
        offer_recovery(page, *copy);
    }
}

void handle_input(EditorPage& page, Key key, const std::optional<Target>& target) {
    if (key.follows_click() && !page.tools.is_dragging()) {
        return;
    }
    if (const Key* shown = target ? std::get_if<Key>(&*target) : nullptr) {
        key = *shown;
    }
    if (page.tools.is_dragging() && !key.follows_click() && key.code != Key::Code::escape) {
        page.tools.release(page.session); // The button was let go outside the window.
    }
    auto* text_page = std::get_if<TextPage>(&page.dialog);
    const bool is_in_box = page.has_dialog() && text_page == nullptr;
    const bool paints_by_mouse = !is_in_box && (key.is_click() || key.follows_click());
    page.session.message.is_new = false;
    if (key == Key::control(U's')) {
        save_from_anywhere(page);
    } else if (text_page != nullptr) {
        if (!text_page->scroll(key, page.screen) && !key.is_click() && key.code != Key::Code::pasted) {
            page.dialog = {};
        }
    } else if (is_in_box) {
        press_in_dialog(page, key, target);
    } else if (page.is_typing) {
        press_while_typing(page, key);
    } else if (paints_by_mouse) {
        press_mouse(page, key, target);
    } else if (key.code != Key::Code::pasted) {
        press_in_viewport(page, key);
    }
    page.tools.replace_missing_paint(page.world());
    // The map does not scroll under the mouse.
    if (!paints_by_mouse || !page.shown().contains(page.cursor().point())) {
        page.follow_cursor();
    }
}

} // namespace frupal
