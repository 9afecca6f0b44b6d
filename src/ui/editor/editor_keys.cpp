// The part of EditorPage that reads keys and the mouse.
#include "ui/editor/editor_forms.hpp"
#include "ui/editor/editor_page.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr int leap = 10;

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

bool is_confirming(Key key) {
    return key == Key::of(U' ') || key.code == Key::Code::enter;
}

} // namespace

std::span<const EditorPage::Hotkey> EditorPage::hotkeys() {
    using enum Hotkey::Group;
    using enum Hotkey::Works;
    using Page = EditorPage&;
    static constexpr auto all = std::to_array<Hotkey>({
        {U't', "terrain", paint, on_maps, "Choose a terrain to paint. So do the digits.",
         [](Page page) { page.list_terrains(); }},
        {U'i', "pick", paint, on_maps, "Pick what is under the cursor, to paint with.",
         [](Page page) { page.pick_from_map(); }},
        {U'b', "brush", paint, on_maps, "Paint cell by cell.", nullptr, Tool::brush},
        {U'l', "line", paint, on_maps, "Paint a line between two ends.", nullptr, Tool::line},
        {U'f', "fill", paint, on_maps, "Paint a whole patch of one terrain.", nullptr, Tool::fill},
        {U'r', "rectangle", paint, on_maps, "Paint between two corners.", nullptr, Tool::rectangle},
        {U'o', "outline", paint, on_maps, "Paint only a rectangle's edge.", nullptr, Tool::outline},
        {U'c', "copy", paint, on_maps, "Copy terrain and things between two corners.", nullptr, Tool::copy},
        {U'v', "paste", paint, on_maps, "Paste what was copied.", nullptr, Tool::paste},
        {U'z', "size", paint, on_maps, "Grow or cut the map.",
         [](Page page) { page.form_ = resize_form(page.world().maps[page.editor_.map()]); }},
        {U'd', "dig", paint, in_rooms, "Dig from this room to a new or an old one.",
         [](Page page) { page.dig(); }},
        {U'r', "name, describe", paint, in_rooms, "Name and describe this room.",
         [](Page page) {
             page.form_ = room_form(page.editor_.document(), page.world().rooms[page.editor_.room()]);
         }},
        {U'a', "add", things, in_places, "Choose a thing to place.", [](Page page) { page.list_things(); }},
        {U'm', "move", things, in_places, "Move what is here.", [](Page page) { page.move_something(); }},
        {U'x', "remove", things, in_places, "Remove a thing or an exit. So does Delete.",
         [](Page page) { page.remove_something(); }},
        {U'e', "change", things, in_places, "Change a thing's price, worth or other figures.",
         [](Page page) { page.change_something(); }},
        {U'@', "start", things, in_places, "Start the hero here.",
         [](Page page) { page.run("start " + page.here()); }},
        {U'>', "exit", things, in_places, "Add an exit, then point at where it leads.",
         [](Page page) { page.add_exit(); }},
        {U'n', "new…", things, always, "Make a kind of thing, a terrain, a map or a room.",
         [](Page page) { page.list_new(); }},
        {U'g', "go to", world, always, "Go to a map or a room. Tab goes to the next map or floor.",
         [](Page page) { page.list_places(); }},
        {U'h', "title, stats", world, always, "Set the title, the intro and what the hero starts with.",
         [](Page page) { page.form_ = world_form(page.editor_.document(), page.world()); }},
        {U'p', "play", world, always, "Playtest from the start. Quitting comes back.",
         [](Page page) { page.run("play"); }},
        {U'P', "from here", world, in_places, "Playtest from the cursor.",
         [](Page page) { page.run("play " + (page.cursor().is_room() ? page.area() : page.here())); }},
        {U'w', "solve", world, always, "Draw a winning route, or shade what cannot be reached.",
         [](Page page) { page.run_typed("solve"); }},
        {U'k', "problems", world, always, "List the problems, and jump to one.",
         [](Page page) { page.list_problems(); }},
        {U'u', "undo", world, always, "Take back the last stroke.", [](Page page) { page.run("undo"); }},
        {U'U', "redo", world, always, "Make it again.", [](Page page) { page.run("redo"); }},
        {U's', "save", world, always, "Save. So does Ctrl-S, anywhere.", [](Page page) { page.save(false); }},
        {U':', "type", world, always, "Type a command.", [](Page page) { page.is_typing_ = true; }},
        {U'?', "help", world, always, "This page.", [](Page page) { page.text_page_ = help(); }},
        {U'q', "quit", world, always, "Quit. It asks first if there is unsaved work.",
         [](Page page) { page.quit(); }},
    });
    return all;
}

bool EditorPage::works_now(const Hotkey& hotkey) const {
    if (errand_ || !stroke_.empty()) {
        return errand_ && hotkey.key == U'g';
    }
    switch (hotkey.works) {
    case Hotkey::Works::on_maps: return cursor().is_cell();
    case Hotkey::Works::in_rooms: return cursor().is_room();
    case Hotkey::Works::in_places: return cursor().is_place();
    default: return true;
    }
}

void EditorPage::press(Key key, const std::optional<Target>& target) {
    if (key.follows_click() && !is_dragging_) {
        return;
    }
    if (const Key* shown = target ? std::get_if<Key>(&*target) : nullptr) {
        key = *shown;
    }
    if (is_dragging_ && !key.follows_click() && key.code != Key::Code::escape) {
        press_mouse({Key::Code::release}, {}); // The real one was lost outside the window.
    }
    const bool paints_by_mouse = !list_ && !form_ && (key.is_click() || key.follows_click());
    message_is_new_ = false;
    if (key == Key::control(U's')) {
        save_by_key();
    } else if (text_page_) {
        if (!text_page_->scroll(key, screen_) && !key.is_click() && key.code != Key::Code::pasted) {
            text_page_.reset();
        }
    } else if (list_ || form_) {
        press_in_dialog(key, target);
    } else if (is_typing_) {
        press_while_typing(key);
    } else if (paints_by_mouse) {
        press_mouse(key, target);
    } else if (key.code != Key::Code::pasted) {
        press_key(key);
    }
    // The map holds still under the mouse.
    if (!paints_by_mouse || !layout().viewport.contains(cursor().point() - corner())) {
        follow_cursor();
    }
}

/// What has been typed into a form is saved too.
void EditorPage::save_by_key() {
    if (form_ && form_->has_changed()) {
        hand_in_form();
        if (form_) {
            return;
        }
    }
    form_.reset();
    list_.reset();
    text_page_.reset();
    save(false);
}

void EditorPage::press_in_dialog(Key key, const std::optional<Target>& target) {
    const std::string* clicked = target ? std::get_if<std::string>(&*target) : nullptr;
    const auto row = static_cast<std::size_t>(clicked != nullptr ? parse_integer(*clicked).value_or(0) : 0);
    if (key.code == Key::Code::escape) {
        list_.reset();
        form_.reset();
    } else if (form_) {
        if (clicked != nullptr ? form_->click(row) : !key.is_click() && form_->press(key)) {
            hand_in_form();
        }
    } else if (const EditorList::Deed deed = clicked != nullptr ? list_->click(row) : list_->press(key)) {
        list_.reset();
        deed(*this);
    }
}

void EditorPage::press_while_typing(Key key) {
    if (key.code == Key::Code::enter && command_line_.is_cut()) {
        is_typing_ = false;
        command_line_.clear();
        say(EditorLine::too_long, theme::caution);
    } else if (key.code == Key::Code::enter) {
        is_typing_ = false;
        run_typed(command_line_.take());
    } else if (key.code == Key::Code::escape ||
               (key.code == Key::Code::backspace && command_line_.line().empty())) {
        is_typing_ = false;
        command_line_.clear();
    } else {
        command_line_.press(key);
    }
}

void EditorPage::press_key(Key key) {
    if (press_for_cursor(key)) {
        return;
    }
    const Key meant = key.code == Key::Code::erase ? Key::of(U'x') : key;
    for (const Hotkey& hotkey : hotkeys()) {
        if (meant == Key::of(hotkey.key) && works_now(hotkey)) {
            hotkey.tool ? choose_tool(*hotkey.tool) : hotkey.deed(*this);
            return;
        }
    }
    const bool can_paint = cursor().is_cell() && !errand_;
    if (key.code == Key::Code::escape) {
        tool_ = stroke_.empty() || tool_ == Tool::move ? Tool::brush : tool_;
        stroke_.clear();
        is_dragging_ = false;
        errand_.reset();
        say("");
    } else if (is_confirming(key)) {
        errand_ ? finish_errand() : use_tool();
    } else if (key == Key::of(U'd') && can_paint && tool_ == Tool::brush) {
        stroke_.empty() ? stroke_.push_back(cursor().point()) : finish_stroke();
    } else if (can_paint && key.digit() >= 1 && key.digit() <= count_of(world().terrains)) {
        hold({world().terrains[TerrainId(static_cast<std::size_t>(key.digit() - 1))].id});
    } else {
        say(name_of(key) + (errand_ || !stroke_.empty()
                                ? " has to wait. Finish with Space, or cancel with Esc."
                                : " does nothing here. Press ? for help."),
            theme::caution);
    }
}

bool EditorPage::press_for_cursor(Key key) {
    const RoomId room = cursor().room();
    if (key.code == Key::Code::tab && stroke_.empty()) {
        turn_to_next_sheet();
    } else if (const std::optional<Direction> direction = arrow_direction(key); room && direction) {
        go_to(Location(scene_.floor(room).towards(room, *direction)));
    } else if (room && (key.code == Key::Code::page_up || key.code == Key::Code::page_down)) {
        const Exit* stairs =
            world().rooms[room].exit(key.code == Key::Code::page_up ? Direction::up : Direction::down);
        go_to(stairs != nullptr && stairs->to.is_place() ? stairs->to : cursor());
    } else if (offset_for(key) != Point{}) {
        move_cursor(offset_for(key));
    } else {
        return false;
    }
    return true;
}

/// The maps, then a room of each floor.
void EditorPage::turn_to_next_sheet() {
    Words sheets;
    std::size_t current = 0;
    for (const Map& map : world().maps) {
        current = map.id == area() ? sheets.size() : current;
        sheets.push_back(map.id);
    }
    std::set<RoomId> seen;
    for (const RoomId room : world().rooms.keys()) {
        if (!seen.contains(room)) {
            const FloorPlan floor = scene_.floor(room);
            std::ranges::for_each(floor.spots(), [&](const auto& spot) { seen.insert(spot.first); });
            current = floor.has(cursor().room()) ? sheets.size() : current;
            sheets.push_back(world().rooms[room].id);
        }
    }
    if (sheets.size() > 1) {
        run("open " + sheets[(current + 1) % sheets.size()]);
    } else {
        say("There is no other map or floor. Press n to make one.", theme::caution);
    }
}

void EditorPage::press_mouse(Key key, const std::optional<Target>& target) {
    const Location* place = target ? std::get_if<Location>(&*target) : nullptr;
    const bool ends_on_release = tool_ == Tool::brush || tool_ == Tool::paste;
    if (key.code == Key::Code::drag) {
        const Rect shown = layout().viewport;
        const Point spot{std::clamp(key.point.x, 0, shown.width - 1),
                         std::clamp(key.point.y, 0, shown.height - 1)};
        move_cursor(corner() + spot - cursor().point());
    } else if (key.code == Key::Code::release) {
        is_dragging_ = false;
        // A click that goes nowhere sets one end, and the next click sets the other.
        if (ends_on_release || stroke_.size() > 1) {
            finish_stroke();
        }
    } else if (place != nullptr) {
        go_to(*place);
        extend_stroke();
        if (errand_) {
            finish_errand();
        } else if (place->is_room()) {
            return;
        } else if (key.code == Key::Code::right_click) {
            stroke_.clear();
            pick_from_map();
        } else if (ends_on_release && stroke_.empty()) {
            stroke_.push_back(place->point());
            is_dragging_ = true;
        } else {
            use_tool();
            is_dragging_ = !stroke_.empty();
        }
    }
}

} // namespace frupal
