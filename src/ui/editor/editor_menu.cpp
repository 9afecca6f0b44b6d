#include "platform/unicode.hpp"
#include "ui/editor/editor_forms.hpp"
#include "ui/editor/editor_page.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

struct EditorHotkey {
    enum class Group : std::uint8_t { paint, things, world };
    enum class Works : std::uint8_t { on_maps, in_rooms, in_places, always };

    char32_t key;
    const char* label;
    Group group;
    Works works;
    const char* help;
    /// Null if it chooses a tool.
    EditorList::Action action;
    std::optional<Tool> tool{};
};

Lines editor_help(int width);

std::span<const EditorHotkey> editor_hotkeys() {
    using enum EditorHotkey::Group;
    using enum EditorHotkey::Works;
    static const auto all = std::to_array<EditorHotkey>({
        {U't', "terrain", paint, on_maps, "Choose a terrain to paint. So do the digits.", list_terrains},
        {U'i', "pick", paint, on_maps, "Pick what is under the cursor, to paint with.",
         [](EditorPage& page) { page.tools.pick(page.session); }},
        {U'b', "brush", paint, on_maps, "Paint cell by cell.", nullptr, Tool::brush},
        {U'l', "line", paint, on_maps, "Paint a line between two ends.", nullptr, Tool::line},
        {U'f', "fill", paint, on_maps, "Paint a whole patch of one terrain.", nullptr, Tool::fill},
        {U'r', "rectangle", paint, on_maps, "Paint between two corners.", nullptr, Tool::rectangle},
        {U'o', "outline", paint, on_maps, "Paint only a rectangle's edge.", nullptr, Tool::outline},
        {U'c', "copy", paint, on_maps, "Copy terrain and things between two corners.", nullptr, Tool::copy},
        {U'v', "paste", paint, on_maps, "Paste what was copied.", nullptr, Tool::paste},
        {U'z', "size", paint, on_maps, "Grow or cut the map.", opening(resize_form)},
        {U'd', "dig", paint, in_rooms, "Dig from this room to a new or an old one.", dig_from_here},
        {U'r', "name, describe", paint, in_rooms, "Name and describe this room.", opening(room_form)},
        {U'a', "add", things, in_places, "Choose a thing to place.", list_things},
        {U'm', "move", things, in_places, "Move what is here.", move_something},
        {U'x', "remove", things, in_places, "Remove a thing or an exit. So does Delete.", remove_something},
        {U'e', "change", things, in_places, "Change a thing's price, worth or other figures.",
         change_something},
        {U'@', "start", things, in_places, "Start the hero here.",
         [](EditorPage& page) { page.session.run("start " + page.session.here()); }},
        {U'>', "exit", things, in_places, "Add an exit, then point at where it leads.", add_exit},
        {U'n', "new…", things, always, "Make a kind of thing, a terrain, a map or a room.", list_new},
        {U'g', "go to", world, always, "Go to a map or a room. Tab goes to the next map or floor.",
         list_places},
        {U'h', "title, stats", world, always, "Set the title, the intro and what the hero starts with.",
         opening(world_form)},
        {U'p', "play", world, always, "Playtest from the start. Quitting comes back.", running("play")},
        {U'P', "from here", world, in_places, "Playtest from the cursor.",
         [](EditorPage& page) {
             page.session.run("play " +
                              (page.cursor().is_room() ? page.session.area() : page.session.here()));
         }},
        {U'w', "solve", world, always, "Draw a winning route, or shade what cannot be reached.",
         [](EditorPage& page) { page.session.request_solve(); }},
        {U'k', "problems", world, always, "List the problems, and jump to one.", list_problems},
        {U'u', "undo", world, always, "Take back the last stroke.", running("undo")},
        {U'U', "redo", world, always, "Make it again.", running("redo")},
        {U's', "save", world, always, "Save. So does Ctrl-S, anywhere.",
         [](EditorPage& page) { save_world(page, AfterSaving::stay); }},
        {U':', "type", world, always, "Type a command.", [](EditorPage& page) { page.is_typing = true; }},
        {U'?', "help", world, always, "This page.",
         [](EditorPage& page) { page.dialog = TextPage("The editor", editor_help); }},
        {U'q', "quit", world, always, "Quit. It asks first if there is unsaved work.", quit_editor},
    });
    return all;
}

bool works_now(const EditorPage& page, const EditorHotkey& hotkey) {
    if (page.tools.pending || page.tools.has_stroke()) {
        return page.tools.pending && hotkey.key == U'g';
    }
    using enum EditorHotkey::Works;
    const Location cursor = page.cursor();
    return hotkey.works == always ||
           (cursor.is_place() && hotkey.works != (cursor.is_room() ? on_maps : in_rooms));
}

Lines editor_help(int width) {
    constexpr int key_width = 12;
    Lines lines;
    const auto add = [&](std::string_view key, std::string_view text) {
        append_hanging(lines, {fit(key, key_width), theme::key}, text, width);
    };
    append_section(lines, "A first level", width);
    add("1", "Choose a terrain with t, and paint it with Space or the mouse.");
    add("2", "Add things with a. One of them has to win the game.");
    add("3", "Make obstacles and tools of your own with n.");
    add("4", "Prove it with w, try it with p, and save it with s.");
    append_section(lines, "Getting about", width);
    add("Arrows", "Move the cursor. Home, End, PgUp and PgDn move it by ten.");
    add("Space", "Use the tool, as the bottom line says. So does Enter.");
    add("d", "Put the brush down and draw as you move; Space lifts it.");
    add("Esc", "Cancel a stroke, or go back to the brush.");
    add("Mouse", "Click or drag to use the tool. The right button picks.");
    const std::array titles{"On a map", "In a room", "Anywhere"};
    for (std::size_t section = 0; section < titles.size(); ++section) {
        append_section(lines, titles[section], width);
        for (const EditorHotkey& hotkey : editor_hotkeys()) {
            if (std::min(static_cast<std::size_t>(hotkey.works), titles.size() - 1) == section) {
                add(encode_utf8(hotkey.key), hotkey.help);
            }
        }
    }
    append_section(lines, "Typed commands", width);
    for (const edit::Command& command : edit::Editor::commands()) {
        append_wrapped(lines, command.usage, theme::strong, width);
        add("", command.does);
    }
    return lines;
}

/// The only keys that work while a list, a form, the command line or a stroke is open. Empty if none is.
KeyHints modal_hints(const EditorPage& page) {
    if (const auto* list = std::get_if<EditorList>(&page.dialog)) {
        return list->hints();
    }
    KeyHints hints;
    if (const auto* form = std::get_if<EditorForm>(&page.dialog)) {
        hints = form->hints();
    } else if (page.is_typing) {
        hints = {{Key::Code::enter, "do it"},
                 {"Up Down", "history"},
                 {Key::Code::escape, "back"},
                 {"help", "lists commands"}};
    } else if (page.tools.pending || page.tools.has_stroke()) {
        hints = page.tools.hints(page.cursor());
    }
    if (page.tools.pending) {
        hints.emplace_back(U'g', "go to");
    }
    return hints;
}

Lines editor_key_lines(const EditorPage& page, int width) {
    Lines lines;
    if (const KeyHints hints = modal_hints(page); !hints.empty()) {
        lines.push_back(section_rule("Keys", width));
        std::ranges::transform(hints, std::back_inserter(lines), &KeyHint::line);
        return lines;
    }
    const Paint& paint = page.tools.paint();
    const std::array titles{page.cursor().is_room() ? "Room" : "Paint", "Things", "World"};
    std::optional<EditorHotkey::Group> group;
    for (const EditorHotkey& hotkey : editor_hotkeys()) {
        if (!works_now(page, hotkey)) {
            continue;
        }
        if (std::exchange(group, hotkey.group) != hotkey.group) {
            lines.push_back(section_rule(titles[static_cast<std::size_t>(hotkey.group)], width));
            if (hotkey.group == EditorHotkey::Group::paint && page.cursor().is_cell()) {
                const Cell sample =
                    paint.cell(page.world(), {.color = Color::black}, page.palette).value_or(Cell());
                const std::string glyph = encode_utf8(sample.glyph);
                lines.push_back(fit(Line{{paint.is_thing ? glyph : glyph + glyph, sample.style},
                                         {" " + capitalize(replace_all(paint.id, "_", " ")), theme::strong}},
                                    width));
            }
        }
        Line hint = KeyHint(hotkey.key, hotkey.label).line;
        if (hotkey.tool == page.tools.tool()) {
            hint.front().style = hint.back().style = theme::selected;
        } else if (hotkey.key == U'k' && page.scene().problem_count() > 0) {
            hint.back().text += fmt::format(" {}", page.scene().problem_count());
            hint.back().style =
                page.session.editor().document().loaded().world ? theme::caution : theme::danger;
        }
        append_flowing(lines, hint, width);
    }
    return lines;
}

} // namespace

KeyResult press_hotkey(EditorPage& page, Key key) {
    for (const EditorHotkey& hotkey : editor_hotkeys()) {
        if (key == Key::of(hotkey.key) && works_now(page, hotkey)) {
            hotkey.tool ? page.tools.choose(page.session, *hotkey.tool) : hotkey.action(page);
            return KeyResult::handled;
        }
    }
    return KeyResult::unhandled;
}

/// The keys stand at the bottom, so that they hold still as the cursor moves.
void draw_menu(const Canvas& canvas, const EditorPage& page) {
    const Lines keys = editor_key_lines(page, canvas.width());
    const int top = canvas.height() - count_of(keys);
    if (page.cursor().is_place()) {
        Lines lines{section_rule("Here", canvas.width(), page.session.here())};
        append(lines, page.scene().details(page.cursor(), canvas.width()));
        cut_to(lines, top, canvas.width());
        canvas.write({0, 0}, lines);
    }
    canvas.write({0, top}, keys);
}

} // namespace frupal
