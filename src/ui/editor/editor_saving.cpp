// Saving, quitting and recovering, with the questions that keep work from being lost.
#include "edit/edit_error.hpp"
#include "ui/editor/editor_forms.hpp"
#include "ui/editor/editor_page.hpp"

namespace frupal {
namespace {

bool has_changed_on_disk(const edit::DiskFile& file) {
    try {
        return file.has_changed();
    } catch (const edit::EditError&) {
        return false; // Saving gives the cause.
    }
}

void do_nothing(EditorPage& /*page*/) {}

} // namespace

void offer_recovery(EditorPage& page, const edit::RecoveryCopy& copy) {
    const bool is_stale = page.session.editor().has_changed_since(copy);
    std::vector items{keyed_item(U'l', "Leave it for now", do_nothing),
                      keyed_item(U'D', "Delete it", running("recover discard"))};
    if (is_stale) {
        items.insert(items.begin() + 1, keyed_item(U'a', "Take it up anyway, and keep a copy of the file",
                                                   running("recover anyway")));
    } else {
        items.insert(items.begin(), keyed_item(U'r', "Take it up", running("recover")));
    }
    page.dialog.emplace<EditorList>(
        "Unsaved work", std::move(items),
        "Work that was never saved has been kept in " + copy.path + "." +
            (is_stale ? " It lacks changes that have since been saved in the file." : ""));
}

void save_world(EditorPage& page, AfterSaving then) {
    const std::string path = page.session.editor().file().path();
    const bool has_changed = has_changed_on_disk(page.session.editor().file());
    if (page.session.run("save") == EditResult::done) {
        page.session.wants_to_quit = then == AfterSaving::quit;
        return;
    }
    std::vector items{keyed_item(U'a', "Save under another name",
                                 [path](EditorPage& later) { later.dialog = save_as_form(path); })};
    if (has_changed) {
        items.push_back(keyed_item(U'o', "Overwrite it with this version", [then](EditorPage& later) {
            later.session.wants_to_quit =
                later.session.run("save anyway") == EditResult::done && then == AfterSaving::quit;
        }));
        items.push_back(keyed_item(U'r', "Read it again; undo brings this back", running("reload")));
    }
    page.dialog.emplace<EditorList>("Not saved", std::move(items),
                                    has_changed ? path + " has changed on disk since it was read."
                                                : page.session.message.text);
    page.session.say("Not saved.", theme::caution);
}

void quit_editor(EditorPage& page) {
    if (!page.session.editor().has_unsaved_work()) {
        page.session.run("quit");
        return;
    }
    std::vector items{
        keyed_item(U's', "Save and quit", [](EditorPage& later) { save_world(later, AfterSaving::quit); }),
        keyed_item(U'd', "Drop the work and quit", running("quit anyway")),
        keyed_item(U'k', "Keep editing", do_nothing)};
    page.dialog.emplace<EditorList>("Quit", std::move(items), "There is unsaved work.");
}

} // namespace frupal
