// The part of EditorPage that says which keys work.
#include "platform/unicode.hpp"
#include "ui/editor/editor_page.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

KeyHint space(std::string meaning) {
    return {"Space", std::move(meaning), Key::of(U' ')};
}

} // namespace

std::vector<KeyHint> EditorPage::tool_hints() const {
    const KeyHint arrows{"Arrows", "move"};
    const KeyHint tab{"Tab", "next map or floor", Key{Key::Code::tab}};
    const std::string paint = shorten(replace_all(paint_.id, "_", " "), 20);
    if (errand_) {
        return {space(errand_->purpose), arrows, tab, escape_hint("cancel")};
    }
    if (!cursor().is_cell()) {
        return cursor().is_room() ? std::vector{arrows,
                                                {"PgUp PgDn", "stairs"},
                                                space(paint_.is_thing ? "place " + paint : "add a thing"),
                                                tab}
                                  : std::vector{tab};
    }
    if (!stroke_.empty()) {
        const Point apart = stroke_.back() - stroke_.front();
        const std::string size = fmt::format("finish {}x{}", std::abs(apart.x) + 1, std::abs(apart.y) + 1);
        return {space(tool_ == Tool::move || tool_ == Tool::paste ? "put it here"
                      : tool_ == Tool::brush                      ? "finish"
                                                                  : size),
                arrows, escape_hint("cancel")};
    }
    switch (tool_) {
    case Tool::brush:
        return {space((paint_.is_thing ? "place " : "paint ") + paint),
                {"d", "draw as you move", Key::of(U'd')},
                arrows,
                {"1-9", "terrain"}};
    case Tool::line: return {space("start a line of " + paint), arrows, escape_hint("brush")};
    case Tool::fill: return {space("fill with " + paint), arrows, escape_hint("brush")};
    case Tool::paste: return {space("paste here"), arrows, tab, escape_hint("brush")};
    case Tool::move: return {space("lift what is here"), arrows, escape_hint("brush")};
    default: return {space("set the first corner"), arrows, escape_hint("brush")};
    }
}

Lines EditorPage::keys_section(int width) const {
    Lines lines;
    if (list_ || form_ || is_typing_ || errand_ || !stroke_.empty()) {
        std::vector<KeyHint> hints = list_        ? list_->hints()
                                     : form_      ? form_->hints()
                                     : is_typing_ ? std::vector<KeyHint>{enter_hint("do it"),
                                                                         {"Up Down", "history"},
                                                                         escape_hint("back"),
                                                                         {"help", "lists commands"}}
                                                  : tool_hints();
        if (errand_ && !list_) {
            hints.push_back({"g", "go to", Key::of(U'g')});
        }
        lines.push_back(section_rule("Keys", width));
        std::ranges::transform(hints, std::back_inserter(lines), hint_line);
        return lines;
    }
    const std::array titles{cursor().is_room() ? "Room" : "Paint", "Things", "World"};
    std::optional<Hotkey::Group> group;
    for (const Hotkey& hotkey : hotkeys()) {
        if (!works_now(hotkey)) {
            continue;
        }
        if (std::exchange(group, hotkey.group) != hotkey.group) {
            lines.push_back(section_rule(titles[static_cast<std::size_t>(hotkey.group)], width));
            if (hotkey.group == Hotkey::Group::paint && cursor().is_cell()) {
                const Cell sample = cell_with(paint_, {.color = Color::black}).value_or(Cell());
                const std::string glyph = encode_utf8(sample.glyph);
                lines.push_back(fit(Line{{paint_.is_thing ? glyph : glyph + glyph, sample.style},
                                         {" " + capitalize(replace_all(paint_.id, "_", " ")), theme::strong}},
                                    width));
            }
        }
        Line hint = hint_line({encode_utf8(hotkey.key), std::string(hotkey.label), Key::of(hotkey.key)});
        if (hotkey.tool == tool_) {
            hint.front().style = hint.back().style = theme::selected;
        } else if (hotkey.key == U'k' && !scene_.problems().empty()) {
            hint.back().text += fmt::format(" {}", scene_.problems().size());
            hint.back().style = editor_.document().loaded().world ? theme::caution : theme::danger;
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

/// The keys stand at the bottom, so that they hold still as the cursor moves.
void EditorPage::draw_menu(const Canvas& canvas) const {
    const Lines keys = keys_section(canvas.width());
    const int top = canvas.height() - count_of(keys);
    if (cursor().is_place()) {
        Lines lines{section_rule("Here", canvas.width(), here())};
        append(lines, scene_.details(cursor(), canvas.width()));
        cut_to(lines, top, canvas.width());
        canvas.write({0, 0}, lines);
    }
    canvas.write({0, top}, keys);
}

TextPage EditorPage::help() {
    return {"The editor", [](int width) {
                constexpr int key_width = 12;
                Lines lines;
                const auto add = [&](std::string key, const std::string& text) {
                    for (const std::string& row : wrap(text, width - key_width)) {
                        lines.push_back(
                            {{fit(std::exchange(key, {}), key_width), theme::key}, {row, theme::plain}});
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
                    for (const Hotkey& hotkey : hotkeys()) {
                        if (std::min(static_cast<std::size_t>(hotkey.works), titles.size() - 1) == section) {
                            add(encode_utf8(hotkey.key), std::string(hotkey.help));
                        }
                    }
                }
                open_section("Typed commands");
                for (const edit::CommandHelp& command : edit::Editor::commands()) {
                    append_wrapped(lines, command.usage, theme::strong, width);
                    add("", std::string(command.does));
                }
                return lines;
            }};
}

} // namespace frupal
