#pragma once

#include "ui/editor/editor_dialogs.hpp"
#include "ui/editor/toolbox.hpp"
#include "ui/widgets/text_page.hpp"

#include <variant>

namespace frupal {

/// All that a key, or an item of a list, can act on.
struct Workspace {
    EditorSession session;
    Palette palette;
    /// The next that is offered for a random map.
    std::uint64_t seed;
    Toolbox tools{};
    std::variant<std::monostate, EditorList, EditorForm, TextPage> dialog{};
    /// Keys go to the command line.
    bool is_typing = false;

    const World& world() const { return session.world(); }
    Location cursor() const { return session.cursor(); }
    bool has_dialog() const { return dialog.index() != 0; }
};

inline EditorList::Action running(std::string command) {
    return [command = std::move(command)](Workspace& work) { work.session.run(command); };
}

// editor_lists.cpp: each asks the author to choose, unless there is only one choice or none.
void list_terrains(Workspace& work);
void list_things(Workspace& work);
void list_new(Workspace& work);
void list_places(Workspace& work);
void list_problems(Workspace& work);
void remove_something(Workspace& work);
void change_something(Workspace& work);
void move_something(Workspace& work);
void add_exit(Workspace& work);
void dig_from_here(Workspace& work);

/// What Space does.
void use_tool(Workspace& work);

// editor_saving.cpp: each asks first if work could be lost.
enum class AfterSaving : std::uint8_t { stay, quit };

void save_world(Workspace& work, AfterSaving then);
void quit_editor(Workspace& work);
void offer_recovery(Workspace& work, const edit::RecoveryCopy& copy);

} // namespace frupal
