#include "ui/editor/editor_page.hpp"

#include "edit/edit_error.hpp"
#include "edit/lookup.hpp"
#include "platform/unicode.hpp"
#include "ui/editor/editor_forms.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// A longer answer to a typed command gets a page of its own.
constexpr int most_answer_rows = 7;

bool has_changed_on_disk(const edit::DiskFile& file) {
    try {
        return file.has_changed();
    } catch (const edit::EditError&) {
        return false; // Saving gives the cause.
    }
}

TerrainId first_blocking(const World& world) {
    const std::vector<TerrainId> all = world.terrains.keys();
    return std::ranges::max(all, {}, [&](TerrainId id) { return world.terrains[id].blocks; });
}

} // namespace

EditorPage::EditorPage(edit::Editor editor, Size screen, Palette palette, std::uint64_t seed)
    : editor_(std::move(editor)), scene_(editor_), screen_(screen), palette_(palette), seed_(seed) {
    catch_up();
    if (const MapId id = editor_.map(); id && editor_.file().is_new()) {
        // On the start, a newcomer's first stroke would put the hero in water.
        go_to({id, {world().maps[id].width / 2, world().maps[id].height / 2}});
    }
    follow_cursor();
    say(!editor_.file().is_new()
            ? replace_all(editor_.greeting(), "`check`", "k")
            : editor_.file().path() +
                  " is a new file. Space paints. Press a to add a treasure that wins, and p to play.");
    if (const std::optional<edit::RecoveryCopy> copy = editor_.recovery_copy()) {
        offer_recovery(*copy);
    }
}

void EditorPage::offer_recovery(const edit::RecoveryCopy& copy) {
    const bool is_stale = editor_.has_changed_since(copy);
    const auto typing = [](const char* command) {
        return [command](EditorPage& page) { page.run(command); };
    };
    std::vector<EditorList::Item> items{
        {is_stale ? "Take it up anyway, and keep a copy of the file" : "Take it up",
         "",
         typing(is_stale ? "recover anyway" : "recover"),
         {},
         Key::of(is_stale ? U'a' : U'r')},
        {"Leave it for now", "", [](EditorPage&) {}, {}, Key::of(U'l')},
        {"Delete it", "", typing("recover discard"), {}, Key::of(U'D')}};
    if (is_stale) {
        std::swap(items[0], items[1]);
    }
    list_.emplace("Unsaved work", std::move(items),
                  "Work that was never saved has been kept in " + copy.path + "." +
                      (is_stale ? " It lacks changes that have since been saved in the file." : ""));
}

void EditorPage::resize(Size screen) {
    screen_ = screen;
    follow_cursor();
}

void EditorPage::say(std::string text, Style style) {
    message_ = std::move(text);
    message_style_ = style;
    message_is_new_ = true;
}

bool EditorPage::run(const std::string& command) {
    const bool was_sound = editor_.document().loaded().world != nullptr;
    edit::Answer answer = editor_.run(command);
    const bool broke = was_sound && !editor_.document().loaded().world;
    say(std::move(answer.text), answer.failed ? Style{Color::bright_red}
                                : broke       ? theme::caution
                                              : theme::strong);
    quitting_ = answer.request == edit::Answer::Request::quit;
    if (answer.request == edit::Answer::Request::play) {
        playtest_ = std::move(answer.world);
        say("Back from the playtest.");
    }
    catch_up();
    return !answer.failed;
}

void EditorPage::run_typed(const std::string& line) {
    const Words words = split_at_spaces(lower_case(line));
    if (words == Words{"quit"}) {
        quit();
    } else if (words == Words{"save"}) {
        save(false);
    } else if (!words.empty() && words.front() == "solve") {
        wants_to_solve_ = true;
        say("Looking for a way to win… Esc stops.", theme::caution);
    } else if (!words.empty()) {
        run(line);
        if (count_of(wrap(message_, layout().log.width)) > most_answer_rows) {
            text_page_.emplace(line, [text = std::exchange(message_, {})](int width) {
                Lines lines;
                append_wrapped(lines, text, theme::plain, width);
                return lines;
            });
        }
    }
}

void EditorPage::work(const std::function<bool()>& may_go_on) {
    if (!std::exchange(wants_to_solve_, false)) {
        return;
    }
    editor_.limits.on_progress = [&](std::uint64_t /*states*/) { return may_go_on(); };
    const bool has_answer = run("solve");
    editor_.limits.on_progress = nullptr;
    if (has_answer) {
        scene_ = EditorScene(editor_); // An earlier search may have got less far.
        const bool won = editor_.solution() && editor_.solution()->verdict == Solution::Verdict::won;
        say(message_ + " " + scene_.solver_legend(), won ? theme::good : theme::caution);
    }
}

void EditorPage::catch_up() {
    if (!scene_.is_of(editor_)) {
        scene_ = EditorScene(editor_);
    }
    const bool exists = paint_.is_thing ? static_cast<bool>(edit::definition_with_id(world(), paint_.id))
                                        : static_cast<bool>(edit::terrain_with_id(world(), paint_.id));
    if (!exists) {
        // Something that will show on a blank map.
        paint_ = {world().terrains.size() > 0 ? world().terrains[first_blocking(world())].id : ""};
    }
}

/// All of the form's commands take effect, or none.
void EditorPage::hand_in_form() {
    Words commands;
    try {
        commands = form_->commands();
    } catch (const edit::EditError& error) {
        form_->complain(error.what());
        return;
    }
    const std::string origin = area();
    const std::string before = editor_.document().bytes();
    Words answers;
    for (const std::string& command : commands) {
        if (!run(command)) {
            form_->complain(message_);
            while (editor_.document().bytes() != before && run("undo")) {
            }
            run("open " + origin);
            say("");
            return;
        }
        answers.push_back(message_);
    }
    form_.reset();
    say(join(answers, " "));
    // What has just been made is most likely wanted next.
    const Words words = split_at_spaces(commands.empty() ? "" : commands.front());
    if (words.size() > 1 && (words[0] == "define" || words[0] == "terrain")) {
        hold({words[1], words[0] == "define"});
        say(message_ + (cursor().is_cell() || paint_.is_thing ? " Space puts it down." : ""));
    }
}

void EditorPage::save(bool then_quit) {
    const bool has_changed = has_changed_on_disk(editor_.file());
    if (run("save")) {
        quitting_ = then_quit;
        return;
    }
    std::vector<EditorList::Item> items{
        {"Save under another name",
         "",
         [](EditorPage& page) { page.form_ = save_as_form(page.editor_.file().path()); },
         {},
         Key::of(U'a')}};
    if (has_changed) {
        items.push_back(
            {"Overwrite it with this version",
             "",
             [then_quit](EditorPage& page) { page.quitting_ = page.run("save anyway") && then_quit; },
             {},
             Key::of(U'o')});
        items.push_back({"Read it again; undo brings this back",
                         "",
                         [](EditorPage& page) { page.run("reload"); },
                         {},
                         Key::of(U'r')});
    }
    list_.emplace("Not saved", std::move(items),
                  has_changed ? editor_.file().path() + " has changed on disk since it was read." : message_);
    say("Not saved.", theme::caution);
}

void EditorPage::quit() {
    if (!editor_.has_unsaved_work()) {
        run("quit");
        return;
    }
    list_.emplace("Quit",
                  std::vector<EditorList::Item>{
                      {"Save and quit", "", [](EditorPage& page) { page.save(true); }, {}, Key::of(U's')},
                      {"Drop the work and quit",
                       "",
                       [](EditorPage& page) { page.run("quit anyway"); },
                       {},
                       Key::of(U'd')},
                      {"Keep editing", "", [](EditorPage&) {}, {}, Key::of(U'k')}},
                  "There is unsaved work.");
}

Location EditorPage::cursor() const {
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

std::string EditorPage::area() const {
    return editor_.is_in_room() ? world().rooms[editor_.room()].id
           : editor_.map()      ? world().maps[editor_.map()].id
                                : "";
}

std::string EditorPage::here() const {
    return cursor().is_cell() ? edit::cell_text(cursor().point()) : "";
}

void EditorPage::go_to(Location place) {
    const std::string id = place.is_room() ? world().rooms[place.room()].id : world().maps[place.map()].id;
    if (id != area()) {
        editor_.run("open " + id);
    }
    if (place.is_cell()) {
        cursors_[id] = place.point();
    }
}

void EditorPage::move_cursor(Point offset) {
    if (const Location from = cursor(); from.is_cell()) {
        cursors_[area()] = from.point() + offset;
        go_to(cursor());
        extend_stroke();
    }
}

void EditorPage::follow_cursor() {
    if (cursor().is_cell()) {
        camera_.follow(world(), cursor(), layout().viewport.size());
    }
}

} // namespace frupal
