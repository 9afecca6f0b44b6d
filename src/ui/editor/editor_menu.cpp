#include "ui/editor/editor_menu.hpp"

#include "platform/unicode.hpp"
#include "ui/editor/editor_forms.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

Lines editor_help(int width);

std::span<const EditorHotkey> editor_hotkeys() {
    using enum EditorHotkey::Group;
    using enum EditorHotkey::Works;
    static constexpr auto all = std::to_array<EditorHotkey>({
        {U't', "terrain", paint, on_maps, "Choose a terrain to paint. So do the digits.", list_terrains},
        {U'i', "pick", paint, on_maps, "Pick what is under the cursor, to paint with.",
         [](Workspace& work) { work.tools.pick(work.session); }},
        {U'b', "brush", paint, on_maps, "Paint cell by cell.", nullptr, Tool::brush},
        {U'l', "line", paint, on_maps, "Paint a line between two ends.", nullptr, Tool::line},
        {U'f', "fill", paint, on_maps, "Paint a whole patch of one terrain.", nullptr, Tool::fill},
        {U'r', "rectangle", paint, on_maps, "Paint between two corners.", nullptr, Tool::rectangle},
        {U'o', "outline", paint, on_maps, "Paint only a rectangle's edge.", nullptr, Tool::outline},
        {U'c', "copy", paint, on_maps, "Copy terrain and things between two corners.", nullptr, Tool::copy},
        {U'v', "paste", paint, on_maps, "Paste what was copied.", nullptr, Tool::paste},
        {U'z', "size", paint, on_maps, "Grow or cut the map.",
         [](Workspace& work) { work.dialog = resize_form(work.session); }},
        {U'd', "dig", paint, in_rooms, "Dig from this room to a new or an old one.", dig_from_here},
        {U'r', "name, describe", paint, in_rooms, "Name and describe this room.",
         [](Workspace& work) { work.dialog = room_form(work.session); }},
        {U'a', "add", things, in_places, "Choose a thing to place.", list_things},
        {U'm', "move", things, in_places, "Move what is here.", move_something},
        {U'x', "remove", things, in_places, "Remove a thing or an exit. So does Delete.", remove_something},
        {U'e', "change", things, in_places, "Change a thing's price, worth or other figures.",
         change_something},
        {U'@', "start", things, in_places, "Start the hero here.",
         [](Workspace& work) { work.session.run("start " + work.session.here()); }},
        {U'>', "exit", things, in_places, "Add an exit, then point at where it leads.", add_exit},
        {U'n', "new…", things, always, "Make a kind of thing, a terrain, a map or a room.", list_new},
        {U'g', "go to", world, always, "Go to a map or a room. Tab goes to the next map or floor.",
         list_places},
        {U'h', "title, stats", world, always, "Set the title, the intro and what the hero starts with.",
         [](Workspace& work) { work.dialog = world_form(work.session); }},
        {U'p', "play", world, always, "Playtest from the start. Quitting comes back.",
         [](Workspace& work) { work.session.run("play"); }},
        {U'P', "from here", world, in_places, "Playtest from the cursor.",
         [](Workspace& work) {
             work.session.run("play " +
                              (work.cursor().is_room() ? work.session.area() : work.session.here()));
         }},
        {U'w', "solve", world, always, "Draw a winning route, or shade what cannot be reached.",
         [](Workspace& work) { work.session.request_solve(); }},
        {U'k', "problems", world, always, "List the problems, and jump to one.", list_problems},
        {U'u', "undo", world, always, "Take back the last stroke.",
         [](Workspace& work) { work.session.run("undo"); }},
        {U'U', "redo", world, always, "Make it again.", [](Workspace& work) { work.session.run("redo"); }},
        {U's', "save", world, always, "Save. So does Ctrl-S, anywhere.",
         [](Workspace& work) { save_world(work, AfterSaving::stay); }},
        {U':', "type", world, always, "Type a command.", [](Workspace& work) { work.is_typing = true; }},
        {U'?', "help", world, always, "This page.",
         [](Workspace& work) { work.dialog = TextPage("The editor", editor_help); }},
        {U'q', "quit", world, always, "Quit. It asks first if there is unsaved work.", quit_editor},
    });
    return all;
}

bool works_now(const Workspace& work, const EditorHotkey& hotkey) {
    if (work.tools.pending || work.tools.has_stroke()) {
        return work.tools.pending && hotkey.key == U'g';
    }
    switch (hotkey.works) {
    case EditorHotkey::Works::on_maps: return work.cursor().is_cell();
    case EditorHotkey::Works::in_rooms: return work.cursor().is_room();
    case EditorHotkey::Works::in_places: return work.cursor().is_place();
    default: return true;
    }
}

Lines editor_help(int width) {
    constexpr int key_width = 12;
    Lines lines;
    const auto add = [&](std::string key, const std::string& text) {
        for (const std::string& row : wrap(text, width - key_width)) {
            lines.push_back({{fit(std::exchange(key, {}), key_width), theme::key}, {row, theme::plain}});
        }
    };
    const auto open_section = [&](const char* title) {
        lines.resize(lines.size() + (lines.empty() ? 0 : 1));
        lines.push_back(section_rule(title, width));
    };
    open_section("A first level");
    add("1", "Choose a terrain with t, and paint it with Space or the mouse.");
    add("2", "Add things with a. One of them has to win the game.");
    add("3", "Make obstacles and tools of your own with n.");
    add("4", "Prove it with w, try it with p, and save it with s.");
    open_section("Getting about");
    add("Arrows", "Move the cursor. Home, End, PgUp and PgDn move it by ten.");
    add("Space", "Use the tool, as the bottom line says. So does Enter.");
    add("d", "Put the brush down and draw as you move; Space lifts it.");
    add("Esc", "Cancel a stroke, or go back to the brush.");
    add("Mouse", "Click or drag to use the tool. The right button picks.");
    const std::array titles{"On a map", "In a room", "Anywhere"};
    for (std::size_t section = 0; section < titles.size(); ++section) {
        open_section(titles[section]);
        for (const EditorHotkey& hotkey : editor_hotkeys()) {
            if (std::min(static_cast<std::size_t>(hotkey.works), titles.size() - 1) == section) {
                add(encode_utf8(hotkey.key), std::string(hotkey.help));
            }
        }
    }
    open_section("Typed commands");
    for (const edit::Command& command : edit::Editor::commands()) {
        append_wrapped(lines, command.usage, theme::strong, width);
        add("", std::string(command.does));
    }
    return lines;
}

/// The only keys that work while a list, a form, the command line or a stroke is open. Empty if none is.
std::vector<KeyHint> modal_hints(const Workspace& work) {
    if (const auto* list = std::get_if<EditorList>(&work.dialog)) {
        return list->hints();
    }
    std::vector<KeyHint> hints;
    if (const auto* form = std::get_if<EditorForm>(&work.dialog)) {
        hints = form->hints();
    } else if (work.is_typing) {
        hints = {
            enter_hint("do it"), {"Up Down", "history"}, escape_hint("back"), {"help", "lists commands"}};
    } else if (work.tools.pending || work.tools.has_stroke()) {
        hints = work.tools.hints(work.cursor());
    }
    if (work.tools.pending) {
        hints.push_back({"g", "go to", Key::of(U'g')});
    }
    return hints;
}

Lines editor_key_lines(const Workspace& work, int width) {
    Lines lines;
    if (const std::vector<KeyHint> hints = modal_hints(work); !hints.empty()) {
        lines.push_back(section_rule("Keys", width));
        std::ranges::transform(hints, std::back_inserter(lines), hint_line);
        return lines;
    }
    const Paint& paint = work.tools.paint();
    const std::array titles{work.cursor().is_room() ? "Room" : "Paint", "Things", "World"};
    std::optional<EditorHotkey::Group> group;
    for (const EditorHotkey& hotkey : editor_hotkeys()) {
        if (!works_now(work, hotkey)) {
            continue;
        }
        if (std::exchange(group, hotkey.group) != hotkey.group) {
            lines.push_back(section_rule(titles[static_cast<std::size_t>(hotkey.group)], width));
            if (hotkey.group == EditorHotkey::Group::paint && work.cursor().is_cell()) {
                const Cell sample =
                    paint.cell(work.world(), {.color = Color::black}, work.palette).value_or(Cell());
                const std::string glyph = encode_utf8(sample.glyph);
                lines.push_back(fit(Line{{paint.is_thing ? glyph : glyph + glyph, sample.style},
                                         {" " + capitalize(replace_all(paint.id, "_", " ")), theme::strong}},
                                    width));
            }
        }
        Line hint = hint_line({encode_utf8(hotkey.key), std::string(hotkey.label), Key::of(hotkey.key)});
        if (hotkey.tool == work.tools.tool()) {
            hint.front().style = hint.back().style = theme::selected;
        } else if (hotkey.key == U'k' && !work.session.scene().problems().empty()) {
            hint.back().text += fmt::format(" {}", work.session.scene().problems().size());
            hint.back().style =
                work.session.editor().document().loaded().world ? theme::caution : theme::danger;
        }
        if (columns(lines.back()) + 2 + columns(hint) > width) {
            lines.push_back(hint);
        } else {
            lines.back().push_back({"  ", theme::plain});
            append(lines.back(), hint);
        }
    }
    return lines;
}

} // namespace

const EditorHotkey* find_editor_hotkey(const Workspace& work, Key key) {
    const auto found = std::ranges::find_if(editor_hotkeys(), [&](const EditorHotkey& hotkey) {
        return key == Key::of(hotkey.key) && works_now(work, hotkey);
    });
    return found != editor_hotkeys().end() ? &*found : nullptr;
}

/// The keys stand at the bottom, so that they hold still as the cursor moves.
void draw_editor_menu(const Canvas& canvas, const Workspace& work) {
    const Lines keys = editor_key_lines(work, canvas.width());
    const int top = canvas.height() - count_of(keys);
    if (work.cursor().is_place()) {
        Lines lines{section_rule("Here", canvas.width(), work.session.here())};
        append(lines, work.session.scene().details(work.cursor(), canvas.width()));
        cut_to(lines, top, canvas.width());
        canvas.write({0, 0}, lines);
    }
    canvas.write({0, top}, keys);
}

} // namespace frupal
