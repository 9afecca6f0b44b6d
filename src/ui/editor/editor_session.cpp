#include "ui/editor/editor_session.hpp"

#include "check/verdicts.hpp"
#include "edit/map_sheet.hpp"

#include <algorithm>
#include <utility>

namespace frupal {

EditResult EditorSession::run(const std::string& command) {
    const bool was_valid = editor_.document().loaded().world != nullptr;
    edit::Answer answer = editor_.run(command);
    const bool broke = was_valid && !editor_.document().loaded().world;
    say(std::move(answer.text), answer.failed ? Style{Color::bright_red}
                                : broke       ? theme::caution
                                              : theme::strong);
    wants_to_quit = answer.request == edit::Answer::Request::quit;
    if (answer.request == edit::Answer::Request::play) {
        playtest = std::move(answer.world);
        say("Back from the playtest.");
    }
    if (!scene_.is_of(editor_)) {
        scene_ = EditorScene(editor_);
    }
    return answer.failed ? EditResult::failed : EditResult::done;
}

void EditorSession::request_solve() {
    is_solve_requested_ = true;
    say("Looking for a way to win… Esc stops.", theme::caution);
}

void EditorSession::solve(const std::function<bool()>& may_go_on) {
    if (!std::exchange(is_solve_requested_, false)) {
        return;
    }
    const auto start = std::chrono::steady_clock::now();
    editor_.limits.on_progress = [&](std::uint64_t states) {
        const auto elapsed =
            std::chrono::floor<std::chrono::seconds>(std::chrono::steady_clock::now() - start);
        say(describe_progress(states, elapsed) + " Esc stops.", theme::caution);
        return may_go_on();
    };
    const EditResult result = run("solve");
    editor_.limits.on_progress = nullptr;
    if (result == EditResult::done) {
        scene_ = EditorScene(editor_); // An earlier search may have got less far.
        const bool won = editor_.solution() && editor_.solution()->verdict == Solution::Verdict::won;
        say(message.text + " " + scene_.solver_legend(), won ? theme::good : theme::caution);
    }
}

Location EditorSession::cursor() const {
    if (editor_.is_in_room()) {
        return Location(editor_.room());
    }
    const MapId id = editor_.map();
    if (!id || world().maps[id].tiles.empty()) {
        return {};
    }
    const Map& map = world().maps[id];
    const Location start = world().hero.start;
    const auto kept = cursors_.find(map.id);
    const Point point = kept != cursors_.end() ? kept->second
                        : start.map() == id    ? start.point()
                                               : Point{map.width / 2, map.height / 2};
    return {id, {std::clamp(point.x, 0, map.width - 1), std::clamp(point.y, 0, map.height - 1)}};
}

std::string EditorSession::area() const {
    return editor_.is_in_room() ? world().rooms[editor_.room()].id
           : editor_.map()      ? world().maps[editor_.map()].id
                                : "";
}

std::string EditorSession::here() const {
    return cursor().is_cell() ? edit::cell_text(cursor().point()) : "";
}

void EditorSession::go_to(Location place) {
    editor_.open(place);
    if (place.is_cell()) {
        cursors_[area()] = place.point();
    }
}

void EditorSession::move_cursor(Point offset) {
    if (const Location from = cursor(); from.is_cell()) {
        cursors_[area()] = from.point() + offset;
        go_to(cursor());
    }
}

void EditorSession::open_next_map_or_floor() {
    Words ids;
    std::size_t current = 0;
    for (const Map& map : world().maps) {
        current = map.id == area() ? ids.size() : current;
        ids.push_back(map.id);
    }
    const std::vector<RoomId> floors = scene_.floors();
    const RoomId here = cursor().room();
    for (const RoomId room : world().rooms.keys()) {
        if (floors[room.index()] == room) {
            current = here && floors[here.index()] == room ? ids.size() : current;
            ids.push_back(world().rooms[room].id);
        }
    }
    if (ids.size() > 1) {
        run("open " + ids[(current + 1) % ids.size()]);
    } else {
        say("There is no other map or floor. Press n to make one.", theme::caution);
    }
}

} // namespace frupal
