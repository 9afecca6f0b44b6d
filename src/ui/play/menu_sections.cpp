#include "ui/play/menu_sections.hpp"

#include "command/wording.hpp"
#include "draw/map_looks.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "narrate/own_words.hpp"
#include "platform/unicode.hpp"
#include "ui/widgets/key_hints.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace frupal {
namespace {

Line stamina_bar(const StatLine& stat, int width) {
    const Value full = std::max<Value>(stat.start, 1);
    const double share =
        static_cast<double>(std::clamp<Value>(stat.value, 0, full)) / static_cast<double>(full);
    const int filled =
        std::clamp(static_cast<int>(std::lround(share * width)), stat.value > 0 ? 1 : 0, width);
    const Color color = stat.low ? Color::bright_red : share <= 0.5 ? Color::yellow : Color::green;
    return {{repeated(U'█', filled), {color}}, {repeated(U'░', width - filled), theme::faint}};
}

/// What picks an action now; perhaps nothing.
std::string shown_key(const MenuAction& action, bool hotkeys, bool numbered) {
    return action.digit && numbered ? std::to_string(*action.digit)
           : action.key && hotkeys  ? name_of(*action.key)
                                    : "";
}

Line action_line(View view, const MenuAction& action, const std::string& head, int width) {
    Line left{{head, theme::key}, {action.label, theme::plain}};
    if (action.is_fatal) {
        return spread(left, {{Texts(view)("menu_fatal_way"_msg), theme::danger}}, width);
    }
    if (action.cost) {
        left.push_back({action.note.empty() ? "" : " " + action.note, theme::caution});
        const VariableId stamina = view.world().hero.stamina;
        const Span cost = stamina && *action.cost >= view.value(stamina)
                              ? Span{Texts(view)("menu_fatal"_msg, *action.cost), theme::danger}
                              : Span{std::to_string(*action.cost), theme::plain};
        return spread(left, {cost}, width);
    }
    // A place's name may be cut, but a price may not.
    const int room = action.is_way ? std::max(width - columns(left) - 1, 6) : width;
    return spread(left, {{shorten(action.note, room), action.blocked ? theme::faint : theme::caution}},
                  width);
}

Line marked_name(View view, const ThingLine& thing, Palette palette, int width) {
    const Definition& definition = view.definition(thing.thing);
    Cell mark = thing_cell(definition, Color::black, palette);
    mark.style.background = definition.background ? mark.style.background : Color::black;
    return {{encode_utf8(mark.glyph), mark.style},
            {" " + shorten(printable(thing.name), width - 2), theme::plain}};
}

/// On one line if both fit.
void append_named(Lines& lines, const std::string& name, Style style, const std::string& facts, int width) {
    if (!facts.empty() && columns(name) + 1 + columns(facts) <= width) {
        lines.push_back({{capitalize(name) + " ", style}, {facts, theme::plain}});
        return;
    }
    append_wrapped(lines, capitalize(name), style, width);
    append_wrapped(lines, facts, theme::plain, width);
}

/// What a step would do to a solid thing that way; empty if none is there.
std::string solid_note(View view, Direction way) {
    const Location cell = view.world().neighbour(view.here(), way);
    const ThingId solid = cell.is_cell() && is_lit(view) ? solid_in(view, cell) : ThingId();
    if (!solid) {
        return {};
    }
    const std::string name = Wording(view).name(solid);
    return view.definition(solid).pushable ? Texts(view)("menu_push"_msg, {{"name", name}}) : name;
}

bool is_a_way(const Offer& offer) {
    return offer.direction && offer.verb == verb::named("go");
}

} // namespace

MenuActions menu_actions(View view, const Knowledge& knowledge, const Bindings& bindings,
                         const std::vector<Direction>& fatal_exits) {
    if (view.status() != Status::playing) {
        return {};
    }
    std::vector<Offer> all = offers(view, knowledge);
    // What the world has given a key is what it is about.
    std::ranges::stable_partition(all, [](const Offer& offer) { return offer.hotkey != 0; });
    MenuActions actions;
    const auto add = [&](const Offer& offer, const Binding* binding) {
        actions.push_back({binding != nullptr ? std::optional(binding->key) : std::nullopt, offer.command,
                           offer.label, offer.note, offer.cost, false, is_a_way(offer)});
    };
    using enum Direction;
    for (const Direction way :
         {north, west, south, east, up, down, northwest, northeast, southwest, southeast, in, out}) {
        const auto offer = std::ranges::find_if(
            all, [&](const Offer& one) { return is_a_way(one) && one.direction == way; });
        const Binding* binding = bindings.for_command(go_command(way));
        if (offer != all.end()) {
            add(*offer, binding);
            actions.back().is_fatal = std::ranges::count(fatal_exits, way) != 0;
        } else if (view.here().is_cell() && is_straight(way) && binding != nullptr) {
            const std::string solid = solid_note(view, way);
            actions.push_back({binding->key, binding->command, direction_word(view.world(), way),
                               solid.empty() ? Texts(view)("menu_blocked"_msg) : solid, std::nullopt,
                               solid.empty(), true});
        }
    }
    for (const Offer& offer : all) {
        if (!is_a_way(offer)) {
            const Binding* binding = offer.verb == verb::named("buy") ? bindings.for_command("buy")
                                                                      : bindings.for_verb(offer.verb);
            // A verb's key cannot choose among several offers.
            add(offer, std::ranges::count(all, offer.verb, &Offer::verb) == 1 ? binding : nullptr);
        }
    }
    return actions;
}

MenuActions page_of(const MenuActions& actions, int page, int rows) {
    constexpr int digits = 9;
    const auto numbered = static_cast<int>(
        std::ranges::count_if(actions, [](const MenuAction& action) { return !action.key; }));
    const int room = rows - (count_of(actions) - numbered);
    const bool has_more = numbered > std::clamp(room, 2, digits);
    const int size = has_more ? std::clamp(room - 1, 1, digits) : digits;
    int digit = has_more ? -size * (page % ((numbered + size - 1) / size)) : 0;
    MenuActions shown;
    for (const MenuAction& action : actions) {
        if (action.key) {
            shown.push_back(action);
        } else if (++digit >= 1 && digit <= size) {
            shown.emplace_back(action).digit = digit;
        }
    }
    if (has_more) {
        shown.push_back({.digit = 0});
    }
    return shown;
}

std::string offset_text(const Texts& texts, Point offset) {
    Words parts;
    if (offset.x != 0) {
        parts.push_back(texts(offset.x > 0 ? "offset_east"_msg : "offset_west"_msg, std::abs(offset.x)));
    }
    if (offset.y != 0) {
        parts.push_back(texts(offset.y > 0 ? "offset_south"_msg : "offset_north"_msg, std::abs(offset.y)));
    }
    return join(parts, " ");
}

Lines stats_section(View view, int width) {
    Lines lines;
    for (const StatLine& stat : stat_lines(view)) {
        if (!stat.fortune.empty()) {
            append_wrapped(lines, stat.fortune, theme::heading, width);
            continue;
        }
        // A stamina that has run out shows as 0, however far below it went.
        const std::string value =
            std::to_string(stat.is_stamina ? std::max<Value>(stat.value, 0) : stat.value);
        Line line{{shorten(capitalize(stat.name), width - columns(value) - 2) + ": ", theme::plain},
                  {value, stat.low ? theme::danger : theme::plain}};
        const int bar = width - std::max(columns(line), columns(stat.name) + 5) - 1;
        lines.push_back(stat.is_stamina && bar >= 4 ? spread(line, stamina_bar(stat, bar), width) : line);
        if (stat.low && stat.value > 0 && view.status() == Status::playing) {
            append_wrapped(lines, Texts(view).paragraph("menu_low"_msg, {{"name", stat.name}}), theme::danger,
                           width);
        }
    }
    return lines;
}

Lines actions_section(View view, const MenuActions& actions, bool hotkeys, bool numbered, Size size) {
    const int width = size.width;
    int spare_rows = size.height - count_of(actions);
    const Texts texts(view);
    const bool costs =
        std::ranges::any_of(actions, [](const MenuAction& row) { return row.cost.has_value(); });
    Lines lines{section_rule(texts(hotkeys ? "menu_actions"_msg : "menu_commands"_msg), width,
                             costs ? texts("menu_cost"_msg) : "")};
    for (const MenuAction& action : actions) {
        if (action.digit == 0) {
            const std::string more = texts("key_more"_msg);
            lines.push_back((numbered ? KeyHint(U'0', more) : KeyHint(Key::Code::tab, more)).line);
            continue;
        }
        const std::string key = shown_key(action, hotkeys, numbered);
        const std::string head = fit(key, std::max(columns(key) + 1, 2));
        // A long price, such as a meal's, gets a row of its own.
        constexpr int short_note = 6;
        if (!action.is_way && columns(action.note) > short_note &&
            columns(head + action.label + " " + action.note) > width) {
            lines.push_back(
                clickable(fit({{head, theme::key}, {action.label, theme::plain}}, width), action.command));
            lines.push_back(clickable(action_line(view, {.note = action.note}, "", width), action.command));
        } else if (action.note.empty() && !action.is_way && columns(head + action.label) > width &&
                   spare_rows-- > 0) {
            Span start{head, theme::key};
            for (const Line& row : text_block(action.label, theme::plain, width - columns(head), 2)) {
                lines.push_back(clickable({start, row.front()}, action.command));
                start.text = fit("", columns(head));
            }
        } else {
            lines.push_back(clickable(action_line(view, action, head, width), action.command));
        }
    }
    return lines;
}

Line button(const Line& text, const Target& target) {
    Line line{{"[", theme::faint}};
    append(line, text);
    line.push_back({"]", theme::faint});
    return clickable(line, target);
}

Lines action_buttons(View view, const MenuActions& actions, bool hotkeys, bool numbered, int width) {
    const Texts texts(view);
    Lines lines;
    for (MenuAction action : actions) {
        const std::string key = shown_key(action, hotkeys, numbered);
        const std::string head = key.empty() ? "" : key + " ";
        if (action.digit == 0) {
            append_flowing(lines,
                           button({{head, theme::key}, {texts("key_more"_msg), theme::plain}}, Key::of(U'0')),
                           width);
            continue;
        }
        // Steps on a map are all as wide, so that each keeps its place. A floor plan shows where ways lead.
        const bool is_step = action.is_way && view.here().is_cell();
        if (action.is_way && !is_step) {
            action.note = action.is_fatal ? texts("menu_fatal_way"_msg) : "";
        }
        const int own = columns(head + action.label) + (action.note.empty() ? 0 : 1 + columns(action.note));
        const int inside = is_step ? width / 2 - 3 : std::min(own, width - 2);
        append_flowing(lines, button(action_line(view, action, head, inside), action.command), width);
    }
    return lines;
}

Lines carrying_section(View view, const Load& load, Palette palette, Size size) {
    const Texts texts(view);
    const std::optional<Value> capacity = view.world().hero.capacity;
    const std::string limit =
        capacity ? texts("part_of_total"_msg, load.counted, {{"total", std::to_string(*capacity)}}) : "";
    Words names;
    for (const ThingLine& thing : load.things) {
        names.push_back(printable(thing.name));
    }
    const bool fits = count_of(names) < size.height && !names.empty();
    const Span all = names.empty() ? Span{texts("menu_nothing_carried"_msg), theme::faint}
                                   : Span{fits ? "" : Wording(view).series(names), theme::plain};
    Lines lines;
    if (size.height <= 1) {
        lines.push_back(spread({{texts("menu_carrying"_msg) + " ", theme::section}, all},
                               {{limit, theme::plain}}, size.width));
    } else {
        lines.push_back(section_rule(texts("menu_carrying"_msg), size.width, limit));
        append(lines, text_block(all.text, all.style, size.width, size.height - 1));
    }
    for (const ThingLine& thing : fits ? std::span(load.things) : std::span<const ThingLine>()) {
        lines.push_back(marked_name(view, thing, palette, size.width));
    }
    for (Line& line : lines) {
        line = clickable(std::move(line), "inventory");
    }
    return lines;
}

Lines in_sight_section(View view, const std::vector<ThingLine>& things, Palette palette, int width) {
    Lines lines;
    for (const ThingLine& thing : things) {
        lines.push_back(marked_name(view, thing, palette, width));
    }
    if (!lines.empty()) {
        lines.insert(lines.begin(), section_rule(Texts(view)("menu_here"_msg), width));
    }
    return lines;
}

Lines question_section(View view, const Question& question, bool hotkeys, Size size) {
    const int width = size.width;
    Lines lines{section_rule(Texts(view)(hotkeys ? "menu_choose"_msg : "menu_answer"_msg), width)};
    if (question.choices.empty()) {
        append_wrapped(lines, question.text, theme::heading, width);
    }
    int number = 0;
    for (const std::string& choice : question.choices) {
        ++number;
        const std::string answer = question.confirms ? (number == 1 ? "yes" : "no") : std::to_string(number);
        std::string key = (question.confirms ? answer.substr(0, 1) : answer) + " ";
        for (std::string& piece : wrap(choice, width - columns(key))) {
            lines.push_back(
                clickable({{key, theme::key}, {std::move(piece), {Color::bright_yellow}}}, answer));
            key.assign(key.size(), ' ');
        }
    }
    if (const int room = size.height - count_of(lines); room > 0 && number > 0 && question.is_the_worlds) {
        const Lines text = text_block(question.text, theme::plain, width, room);
        lines.insert(lines.begin() + 1, text.begin(), text.end());
    }
    return lines;
}

Lines place_section(View view, const Knowledge& knowledge, Location cursor, int width) {
    const Point point = cursor.point();
    const Texts texts(view);
    const bool on_same_map = cursor.is_cell() && cursor.map() == view.here().map();
    const std::string offset = on_same_map ? offset_text(texts, point - view.here().point()) : "";
    const std::string title =
        cursor == view.here() ? texts("menu_here"_msg) : texts("menu_cursor"_msg, {{"offset", offset}});
    Lines lines{section_rule(title, width, cursor.is_cell() ? fmt::format("{},{}", point.x, point.y) : "")};
    const std::optional<PlaceCard> card = inspect(view, knowledge, cursor);
    if (!card) {
        lines.push_back({{texts("menu_undiscovered"_msg), theme::faint}});
        return lines;
    }
    append_named(lines, card->title, {Color::bright_green}, card->facts, width);
    for (const ThingLine& thing : card->things) {
        // As on the floor plan.
        const std::string mark =
            cursor.is_room() ? encode_utf8(view.definition(thing.thing).glyph) + " " : "";
        append_named(lines, mark + capitalize(thing.name), {Color::bright_yellow}, thing.facts, width);
    }
    append_wrapped(lines, card->exits, theme::plain, width);
    // The log has just described the room that the hero is in.
    if (cursor.is_cell() || cursor != view.here()) {
        const bool about_thing = cursor.is_cell() && !card->things.empty();
        append_wrapped(lines, about_thing ? card->things.front().description : card->description,
                       theme::plain, width);
    }
    return lines;
}

Lines inventory_section(View view, int selected, Size size) {
    const Texts texts(view);
    const std::vector<ThingLine> things = inventory_lines(view);
    if (things.empty()) {
        return {section_rule(texts("menu_inventory"_msg), size.width),
                {{texts("menu_empty_inventory"_msg), theme::faint}}};
    }
    Lines lines{section_rule(texts("menu_inventory"_msg), size.width,
                             fmt::format("{}/{}", selected + 1, things.size()))};
    const int shown = std::min(count_of(things), std::max(size.height / 2, 1));
    const int first = std::clamp(selected - shown / 2, 0, count_of(things) - shown);
    for (int index = first; index < first + shown; ++index) {
        const std::string& name = things[static_cast<std::size_t>(index)].name;
        lines.push_back({{fit((index == selected ? "► " : "  ") + name, size.width),
                          index == selected ? theme::selected : theme::plain}});
    }
    const ThingLine& thing = things[static_cast<std::size_t>(selected)];
    Lines details = text_block(thing.facts, {Color::bright_yellow}, size.width);
    append_wrapped(details, thing.description, theme::plain, size.width);
    if (count_of(lines) + count_of(details) < size.height) {
        lines.emplace_back();
    }
    append(lines, details);
    return lines;
}

} // namespace frupal
