#pragma once

#include "draw/map_view.hpp"
#include "ui/editor/editor_dialogs.hpp"
#include "ui/editor/editor_scene.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/text_page.hpp"

#include <utility>

namespace frupal {

/// The editor on the screen. Its keys and mouse change a world only by typing commands at an edit::Editor.
class EditorPage {
public:
    /// `seed` is the first that is offered for a random map.
    EditorPage(edit::Editor editor, Size screen, Palette palette, std::uint64_t seed);

    void resize(Size screen);
    /// For a click, `target` is what was drawn under the mouse.
    void press(Key key, const std::optional<Target>& target);
    void draw(const Canvas& canvas) const;

    /// A slow command waits for work(), so that a frame can first say what is going on.
    bool has_work() const { return wants_to_solve_; }
    void work(const std::function<bool()>& may_go_on);

    /// The world to try out, once for each time that it was asked for; otherwise null.
    std::shared_ptr<const World> take_playtest() { return std::exchange(playtest_, nullptr); }
    bool wants_to_quit() const { return quitting_; }
    /// Keeps a recovery copy of unsaved work, and says where.
    std::string abandon() { return editor_.abandon(); }

private:
    enum class Tool : std::uint8_t { brush, line, rectangle, outline, fill, copy, paste, move };

    /// What the tools put down, by its id.
    struct Paint {
        std::string id;
        bool is_thing = false;
    };

    /// A command that waits for the author to point at a place, on any map or floor.
    struct Errand {
        std::string purpose;
        /// The map or room to go back to, and the command without its last word.
        std::string origin;
        std::string command;
    };

    struct Hotkey {
        enum class Group : std::uint8_t { paint, things, world };
        enum class Works : std::uint8_t { on_maps, in_rooms, in_places, always };

        char32_t key;
        std::string_view label;
        Group group;
        Works works;
        std::string_view help;
        void (*deed)(EditorPage&);
        std::optional<Tool> tool{};
    };

    // editor_page.cpp: typing commands, and keeping up with what they did.
    /// Returns whether it worked.
    bool run(const std::string& command);
    void run_typed(const std::string& line);
    void say(std::string text, Style style = theme::strong);
    void offer_recovery(const edit::RecoveryCopy& copy);
    void catch_up();
    void hand_in_form();
    void save(bool then_quit);
    void quit();
    void go_to(Location place);
    void move_cursor(Point offset);
    void follow_cursor();
    const World& world() const { return scene_.world(); }
    /// Nowhere if the world has no place to show.
    Location cursor() const;
    /// The id of the open map or room.
    std::string area() const;
    /// The cursor as a command gives it: "3 4", or nothing in a room.
    std::string here() const;
    Layout layout() const { return tall_log_layout(screen_, 3); }
    Point corner() const { return camera_.corner({}, layout().viewport.height); }

    // editor_keys.cpp
    static std::span<const Hotkey> hotkeys();
    bool works_now(const Hotkey& hotkey) const;
    void save_by_key();
    void press_key(Key key);
    void press_in_dialog(Key key, const std::optional<Target>& target);
    void press_while_typing(Key key);
    bool press_for_cursor(Key key);
    void press_mouse(Key key, const std::optional<Target>& target);
    void turn_to_next_sheet();

    // editor_strokes.cpp
    void choose_tool(Tool tool);
    void hold(Paint paint);
    void pick_from_map();
    /// What Space does.
    void use_tool();
    void extend_stroke();
    void finish_stroke();
    std::vector<Point> stroke_cells() const;
    void finish_errand();

    // editor_lists.cpp
    void offer(std::string title, std::vector<EditorList::Item> items, const std::string& if_none);
    std::vector<EditorList::Item> things_here(void (*deed)(EditorPage&, DefinitionId)) const;
    void list_terrains();
    void list_things();
    void list_new();
    void list_places();
    void list_problems();
    void remove_something();
    void change_something();
    void move_something();
    void add_exit();
    void dig();

    // editor_drawing.cpp
    void draw_map(const Canvas& canvas) const;
    /// The cells that finishing the stroke would change, as they would be.
    std::map<Location, Cell> preview() const;
    std::optional<Cell> cell_with(const Paint& paint, const Terrain& ground) const;
    void draw_message(const Canvas& canvas) const;
    void draw_bottom_line(const Canvas& canvas) const;

    // editor_menu.cpp
    Lines keys_section(int width) const;
    void draw_menu(const Canvas& canvas) const;
    std::vector<KeyHint> tool_hints() const;
    static TextPage help();

    edit::Editor editor_;
    EditorScene scene_;
    Size screen_;
    Palette palette_;
    std::uint64_t seed_;

    /// For each map that has been opened, by its id.
    std::map<std::string, Point> cursors_;
    Camera camera_;
    Tool tool_ = Tool::brush;
    Paint paint_;
    /// The cells passed over since a stroke began; empty if none has.
    std::vector<Point> stroke_;
    bool is_dragging_ = false;
    std::optional<Errand> errand_;

    /// At most one of these three is open.
    std::optional<EditorList> list_;
    std::optional<EditorForm> form_;
    std::optional<TextPage> text_page_;
    bool is_typing_ = false;
    EditorLine command_line_;

    std::string message_;
    Style message_style_;
    /// Until the next key, a long one may cover some of the viewport.
    bool message_is_new_ = true;
    bool wants_to_solve_ = false;
    std::shared_ptr<const World> playtest_;
    bool quitting_ = false;
};

} // namespace frupal
