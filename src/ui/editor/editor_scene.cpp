#include "ui/editor/editor_scene.hpp"

#include "check/check.hpp"
#include "command/wording.hpp"
#include "draw/map_view.hpp"
#include "engine/step.hpp"
#include "narrate/panel.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

constexpr char32_t route_glyph = U'·';
constexpr char32_t unreached_glyph = U'░';

std::shared_ptr<const World> draft_of(const edit::Editor& editor) {
    const std::shared_ptr<const World>& draft = editor.document().loaded().draft;
    return draft ? draft : std::make_shared<const World>();
}

char32_t arrow_between(Location from, Location to) {
    const std::optional<Direction> direction =
        from.is_cell() && from.map() == to.map() ? direction_of(to.point() - from.point()) : std::nullopt;
    return direction ? theme::arrow_glyphs[static_cast<std::size_t>(*direction)] : route_glyph;
}

Knowledge all_rooms_known(const World& world) {
    Knowledge knowledge(world);
    for (const RoomId id : world.rooms.keys()) {
        knowledge.learn({Discovery::Sort::room_seen, Location(id)});
        for (const auto& [direction, exit] : world.rooms[id].exits) {
            if (exit.to.is_place()) {
                knowledge.learn({Discovery::Sort::way, Location(id), direction, exit.to});
            }
            if (exit.door) {
                knowledge.learn({Discovery::Sort::thing, Location(exit.door)});
            }
        }
    }
    return knowledge;
}

/// What `check` adds to the loader's problems takes a walk over the whole world, so it is counted only in a
/// world that is small enough for that not to be felt.
std::size_t count_problems(const LoadResult& loaded) {
    constexpr std::size_t most_cells = 10'000;
    constexpr std::size_t most_bytes = 64'000;
    std::size_t cells = 0;
    std::size_t bytes = 0;
    if (loaded.draft) {
        std::ranges::for_each(loaded.draft->maps, [&](const Map& map) { cells += map.tiles.size(); });
        std::ranges::for_each(loaded.draft->own_sources(),
                              [&](const Source& file) { bytes += file.text.size(); });
    }
    return cells <= most_cells && bytes <= most_bytes ? diagnose(loaded).size() : loaded.diagnostics.size();
}

} // namespace

EditorScene::EditorScene(const edit::Editor& editor)
    : world_(draft_of(editor)), problem_count_(count_problems(editor.document().loaded())),
      has_solution_(editor.solution().has_value()) {
    if (world_->hero.start.is_place()) {
        state_ = initial_state(*world_, 0);
    }
    if (const std::optional<Solution>& solution = editor.solution()) {
        if (solution->verdict == Solution::Verdict::won) {
            trace(solution->plan);
        } else {
            reach_ = solution->reach;
            reach_is_certain_ = solution->verdict == Solution::Verdict::unwinnable;
            legend_ = !reach_             ? ""
                      : reach_is_certain_ ? "Shaded places cannot be reached."
                                          : "Shaded places were not reached.";
        }
    }
}

bool EditorScene::is_of(const edit::Editor& editor) const {
    return world_ == editor.document().loaded().draft && has_solution_ == editor.solution().has_value();
}

void EditorScene::trace(const std::vector<Action>& plan) {
    State state = opening_state(*world_, 0);
    const View now(*world_, state);
    for (const Action& action : plan) {
        const Location from = now.here();
        Journal journal;
        step(*world_, state, action, journal);
        route_[from] = arrow_between(from, now.here());
    }
    route_.try_emplace(now.here(), route_glyph);
    const VariableId stamina = world_->hero.stamina;
    const std::string left = stamina ? Wording(now).amount(now.value(stamina), stamina) : "";
    legend_ = left.empty() ? "The route is marked." : "The route is marked, and ends with " + left + ".";
}

bool EditorScene::is_out_of_reach(Location place) const {
    return reach_ && !reach_->has(*world_, place) && (place.is_room() || !view().terrain(place).blocks);
}

bool EditorScene::is_bare(Location place) const {
    return place != world_->hero.start && world_->starting_contents(place).empty() &&
           world_->exit_at(place) == nullptr;
}

Cell EditorScene::cell(Location place, Palette palette) const {
    if (place == world_->hero.start) {
        return hero_cell(palette);
    }
    const Terrain& terrain = view().terrain(place);
    const ThingId thing = thing_on_top(view(), place);
    Cell shown = thing ? thing_cell(view().definition(thing), terrain.color, palette)
                 : world_->exit_at(place) != nullptr ? entrance_cell(terrain.color, palette)
                                                     : terrain_cell(terrain, palette);
    if (const auto step = route_.find(place); step != route_.end()) {
        shown = {is_bare(place) ? step->second : shown.glyph, {Color::black, Color::bright_yellow}};
    } else if (is_out_of_reach(place)) {
        shown = is_bare(place) ? Cell{unreached_glyph, {Color::gray, Color::black}}
                               : Cell{shown.glyph, theme::danger};
    }
    return shown;
}

const Knowledge& EditorScene::knowledge() const {
    return knowledge_ ? *knowledge_ : knowledge_.emplace(all_rooms_known(*world_));
}

const FloorView& EditorScene::floor(RoomId room) const {
    if (!floor_.is_of(knowledge(), room)) {
        floor_ = FloorView(view(), knowledge(), room);
    }
    return floor_;
}

RoomId EditorScene::room_towards(RoomId from, Direction direction) const {
    const FloorPlan& plan = floor(from).plan();
    const RoomId to = plan.towards(from, direction);
    // In a section, another row is another floor.
    return plan.is_section() && plan.spot(to).y != plan.spot(from).y ? from : to;
}

void EditorScene::draw_rooms(const Canvas& canvas, RoomId cursor, Palette palette) const {
    const auto mark = [&](RoomId room) -> std::optional<Cell> {
        if (room == cursor) {
            return Cell{U' ', {Color::black, Color::cyan}};
        }
        if (route_.contains(Location(room))) {
            return Cell{route_glyph, {Color::black, Color::bright_yellow}};
        }
        return is_out_of_reach(Location(room))
                   ? std::optional(Cell{unreached_glyph, {Color::black, Color::gray}})
                   : std::nullopt;
    };
    floor(cursor).draw(canvas, view(), knowledge(), cursor, palette, mark);
}

std::string EditorScene::name(DefinitionId definition) const {
    const std::string text = Wording(view()).text(world_->definitions[definition].name);
    return text.empty() ? world_->definitions[definition].id : text;
}

std::string EditorScene::facts(DefinitionId definition) const {
    const Definition& thing = world_->definitions[definition];
    Words facts;
    if (thing.win) {
        facts.emplace_back("wins the game");
    }
    for (const auto& [word, number] : {std::pair("price", thing.properties.get(property::price)),
                                       {"effort", thing.effort},
                                       {"restores", thing.restores},
                                       {"worth", thing.worth},
                                       {"sight", thing.sight}}) {
        if (number != 0) {
            facts.push_back(fmt::format("{} {}", word, number));
        }
    }
    for (const DefinitionId target : thing.removes) {
        facts.push_back(fmt::format("{}x on {}", thing.rating, name(target)));
    }
    for (const TerrainId terrain : thing.crosses) {
        facts.push_back("crosses " + world_->terrains[terrain].name);
    }
    for (const auto& [word, holds] : {std::pair(thing.rideable ? "rideable" : "enterable", thing.enterable),
                                      {thing.pushable ? "pushable" : "solid", thing.solid},
                                      {"opaque", thing.opaque},
                                      {"distant", thing.distant},
                                      {"obeys", thing.obeys.has_value()}}) {
        if (holds) {
            facts.emplace_back(word);
        }
    }
    if (thing.kind == Kind::clue) {
        facts.emplace_back(thing.truthful ? "true" : "false");
    }
    return join(facts, ", ");
}

Lines EditorScene::details(Location place, int width) const {
    Lines lines;
    const auto add = [&](const std::string& head, Style style, const std::string& rest) {
        const bool fits = columns(head) + 1 + columns(rest) <= width;
        lines.push_back({{shorten(capitalize(head), width), style}, {fits ? " " + rest : "", theme::plain}});
        append_wrapped(lines, fits ? "" : rest, theme::plain, width);
    };
    if (place.is_cell()) {
        const Terrain& terrain = view().terrain(place);
        add(terrain.name, theme::strong, terrain.blocks ? "blocks" : fmt::format("costs {}", terrain.cost));
    } else {
        add(area_name(view(), place), theme::strong, world_->rooms[place.room()].dark ? "dark" : "");
    }
    if (is_out_of_reach(place)) {
        add(reach_is_certain_ ? "cannot be reached" : "was not reached", theme::danger, "");
    }
    if (place == world_->hero.start) {
        add("the hero starts here", theme::good, "");
    }
    for (const auto& [where, thing] : world_->starting_contents(place)) {
        add(name(view().definition_id(thing)), theme::heading, facts(view().definition_id(thing)));
    }
    if (const Exit* exit = place.is_cell() ? world_->exit_at(place) : nullptr) {
        add("exit", theme::good, exit->to.is_place() ? "to " + world_->place_id(exit->to) : "that refuses");
    }
    if (place.is_room()) {
        const Room& room = world_->rooms[place.room()];
        for (const auto& [direction, exit] : room.exits) {
            if (exit.to.is_place() && (exit.to.is_cell() || offset_of(direction) == Point{})) {
                add(std::string(id_of(direction)), theme::good, "to " + world_->place_id(exit.to));
            }
        }
        append_wrapped(lines, Wording(view()).text(room.description), theme::faint, width);
    }
    return lines;
}

} // namespace frupal
