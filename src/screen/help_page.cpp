#include "screen/help_page.hpp"

#include "game/panel.hpp"
#include "platform/unicode.hpp"
#include "screen/floor_view.hpp"
#include "screen/map_view.hpp"
#include "screen/menu.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace frupal {
namespace {

constexpr int keys_width = 42;
/// The title, a blank row and the row of keys.
constexpr int fixed_rows = 3;

int text_width(Size screen) {
    return std::min(screen.width - 4, 96);
}

Lines key_lines(const World& world, const Bindings& bindings) {
    Lines lines;
    const auto add = [&](const std::string& keys, const std::string& meaning) {
        lines.push_back({{fit(keys, 11), theme::key}, {meaning, theme::plain}});
    };
    const auto go = [&](Direction direction) { return bindings.key_name(go_command(direction)) + " "; };
    add(go(Direction::north) + go(Direction::west) + go(Direction::south) + go(Direction::east),
        "go north, west, south, east");
    add(go(Direction::up) + go(Direction::down), "go up, down");
    add("arrows", "look around with the cursor");
    add(bindings.key_name("buy"), "buy what is for sale here");
    add(bindings.key_name("inventory"), "browse your inventory");
    add("1-9", "answer, or pick from the menu");
    for (const Binding& binding : bindings.all()) {
        if (binding.verb && !world.verbs[binding.verb].hidden) {
            add(name_of(binding.key), binding.label);
        }
    }
    add(": Enter", "type one command");
    add("Tab", "switch between hotkeys, typing");
    add("PgUp PgDn", "scroll the messages");
    add(bindings.key_name("help") + " " + bindings.key_name("quit") + " Esc", "help, quit, back");
    lines.emplace_back();
    lines.push_back(section_rule("While typing", keys_width));
    add("Up Down", "earlier commands");
    add("Left Right", "on an empty line, look around");
    add("Ctrl-A E", "go to the start, the end");
    add("Ctrl-W U K", "erase a word, before, after");
    return lines;
}

Line legend_line(const Cell& cell, const std::string& meaning) {
    const Span margin{" ", {cell.style.color, cell.style.background}};
    return {margin, {encode_utf8(cell.glyph), cell.style}, margin, {" " + meaning, theme::plain}};
}

/// The most general definitions that look different from one another, without spoiling any surprise.
std::set<DefinitionId> looks_on_maps(View view, const Knowledge& knowledge) {
    const World& world = view.world();
    const auto look_of = [&](DefinitionId id) {
        const Definition& definition = world.definitions[id];
        return std::tuple(definition.glyph, definition.color, definition.background);
    };
    std::set<DefinitionId> looks;
    for (const ThingId thing : world.copies.keys()) {
        DefinitionId id = world.copies[thing].definition;
        while (world.definitions[id].parent && look_of(world.definitions[id].parent) == look_of(id)) {
            id = world.definitions[id].parent;
        }
        const bool no_secret = id.index() < kind_ids.size() || world.definitions[id].goal ||
                               view.for_sale(thing) || knowledge.seen(thing);
        if (world.copies[thing].location.is_cell() && no_secret) {
            looks.insert(id);
        }
    }
    return looks;
}

Lines map_legend(View view, const Knowledge& knowledge, Palette palette) {
    const World& world = view.world();
    Lines lines{legend_line({theme::hero_glyph, theme::hero}, "you")};
    for (const Terrain& terrain : world.terrains) {
        const std::string effect = terrain.blocks ? "blocks the way" : fmt::format("costs {}", terrain.cost);
        lines.push_back(legend_line(terrain_cell(terrain, palette), terrain.name));
        lines.back().push_back({", " + effect, theme::faint});
    }
    const Color ground = view.here().is_cell() ? view.terrain(view.here()).color : Color::green;
    for (const DefinitionId id : looks_on_maps(view, knowledge)) {
        const Definition& definition = world.definitions[id];
        lines.push_back(legend_line(thing_cell(definition, ground), replace_all(definition.id, "_", " ")));
    }
    if (std::ranges::any_of(world.maps, [](const Map& map) { return !map.exits.empty(); })) {
        lines.push_back(legend_line(entrance_cell(ground), "a way in or out"));
    }
    return lines;
}

} // namespace

HelpPage::HelpPage(View view, const Knowledge& knowledge, const Bindings& bindings, Palette palette,
                   std::string preface)
    : title_(view.world().title), preface_(std::move(preface)), keys_(key_lines(view.world(), bindings)) {
    if (view.world().maps.size() > 0) {
        legend_ = map_legend(view, knowledge, palette);
    }
    if (view.world().rooms.size() > 0) {
        const Lines marks = floor_legend();
        legend_.insert(view.here().is_room() ? legend_.begin() : legend_.end(), marks.begin(), marks.end());
    }
    for (HelpLine& line : help_lines(view.world())) {
        commands_.emplace_back(std::move(line.usage), std::move(line.meaning));
    }
}

Lines HelpPage::content(int width) const {
    Lines lines;
    append_wrapped(lines, preface_, {Color::bright_white}, width);
    if (!lines.empty()) {
        lines.emplace_back();
    }
    Lines left{section_rule("Keys", keys_width)};
    append(left, keys_);
    Lines right{section_rule("The map", width - keys_width - 3)};
    append(right, legend_);
    left.resize(std::max(left.size(), right.size()));
    right.resize(left.size());
    for (std::size_t row = 0; row < left.size(); ++row) {
        lines.push_back(fit(left[row], keys_width + 3));
        append(lines.back(), fit(right[row], width - keys_width - 3));
    }
    lines.emplace_back();
    lines.push_back(section_rule("Commands", width));
    int usage_width = 0;
    for (const auto& [usage, meaning] : commands_) {
        usage_width = std::max(usage_width, std::min(columns(usage) + 2, width / 2));
    }
    for (const auto& [usage, meaning] : commands_) {
        std::string first = fit(usage, usage_width);
        for (std::string& piece : wrap(meaning, width - usage_width)) {
            lines.push_back(
                {{std::exchange(first, fit("", usage_width)), theme::strong}, {piece, theme::plain}});
        }
    }
    return lines;
}

bool HelpPage::scroll(Key key, Size screen) {
    const int page = screen.height - fixed_rows;
    const int last = std::max(count_of(content(text_width(screen))) - page, 0);
    int row = std::min(first_row_, last);
    switch (key == Key::of(U' ') ? Key::Code::page_down : key.code) {
    case Key::Code::up: --row; break;
    case Key::Code::down: ++row; break;
    case Key::Code::page_up: row -= page - 1; break;
    case Key::Code::page_down: row += page - 1; break;
    case Key::Code::home: row = 0; break;
    case Key::Code::end: row = last; break;
    default: return false;
    }
    first_row_ = std::clamp(row, 0, last);
    return true;
}

void HelpPage::draw(const Canvas& canvas) const {
    const int width = text_width(canvas.size());
    const int left = (canvas.width() - width) / 2;
    const int page = canvas.height() - fixed_rows;
    const Lines lines = content(width);
    const int last = std::max(count_of(lines) - page, 0);
    const int first = std::min(first_row_, last);
    canvas.write_centred(0, {{shorten("Help: " + title_, width), theme::heading}});
    canvas.part({left, 2, width, page}).write({0, -first}, lines);
    const Line more{{first < last ? " ▼ more: PgDn " : "", theme::attention}};
    const Lines keys = hint_lines({{"Esc", "back"}, {"Up Down PgUp PgDn", "scroll"}}, width);
    canvas.write({left, canvas.height() - 1}, spread(keys.front(), more, width));
}

} // namespace frupal
