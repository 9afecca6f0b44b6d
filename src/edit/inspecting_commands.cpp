#include "check/check.hpp"
#include "check/verdicts.hpp"
#include "edit/commands.hpp"
#include "edit/edit_error.hpp"
#include "edit/emit.hpp"
#include "edit/map_sheet.hpp"
#include "edit/shapes.hpp"
#include "platform/counted.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::edit {
namespace {

const std::shared_ptr<const World>& playable(const Document& document) {
    if (!document.loaded().world) {
        throw EditError("The world has errors to mend first:\n" + document.loaded().errors());
    }
    return document.loaded().world;
}

Answer show(Editor& editor, const Arguments& /*arguments*/) {
    if (editor.is_in_room()) {
        Node root = editor.document().tree();
        const std::string& id = editor.open_room().id;
        return {id + ":" + emit_block_value(own_entry(root, "rooms", id), 0)};
    }
    const Map& map = editor.open_map();
    const MapSheet sheet(editor.document(), map);
    std::string tiles = fmt::format("{} is {}x{}.", map.id, map.width, map.height);
    std::string things;
    for (const Point cell : rectangle_between({}, {map.width - 1, map.height - 1})) {
        tiles += (cell.x == 0 ? "\n" : "") + encode_utf8(editor.world().terrains[map.terrain_at(cell)].glyph);
        if (const Nodes here = sheet.things(cell); !here.empty()) {
            const std::string list = emit_inline(list_of(here), true);
            things += fmt::format("\n{}: {}", cell_text(cell), list.substr(1, list.size() - 2));
        }
    }
    return {tiles + things};
}

Answer list_problems(Editor& editor, const Arguments& /*arguments*/) {
    Words lines;
    std::ranges::transform(diagnose(editor.document().loaded()), std::back_inserter(lines),
                           &Diagnostic::format);
    return {lines.empty() ? "There are no problems." : join(lines, "\n")};
}

Answer play(Editor& editor, const Arguments& arguments) {
    Document trial = editor.document();
    if (!arguments.name().empty()) {
        trial.change("", with_start(trial.tree(), place_in(editor, arguments)), NewErrors::refuse);
    }
    return {.request = Answer::Request::play, .world = playable(trial)};
}

Answer solve(Editor& editor, const Arguments& /*arguments*/) {
    const std::shared_ptr<const World> whole = playable(editor.document());
    const Solution& solution = editor.keep_solution(solve_world(*whole, 0, editor.limits));
    const State opening = opening_state(*whole, 0);
    switch (solution.verdict) {
    case Solution::Verdict::won:
        return {fmt::format("It can be won, in {}.{}", counted(solution.plan.size(), "move"),
                            describe_luck(whole, 0, solution, deadline_in(1)))};
    case Solution::Verdict::unwinnable: return {describe_unwinnable(View(*whole, opening), solution)};
    case Solution::Verdict::gave_up: break;
    }
    return {describe_giving_up(View(*whole, opening), solution, "`frupal solve` searches for longer")};
}

} // namespace

std::vector<Command> inspecting_commands() {
    return {
        {show, "show", "Prints the open map or room."},
        {list_problems, "check", "Lists the problems."},
        {solve, "solve", "Asks the solver whether the world can be won."},
        {play, "play [X Y], or play ROOM", "Plays from the start, or from there."},
    };
}

} // namespace frupal::edit
