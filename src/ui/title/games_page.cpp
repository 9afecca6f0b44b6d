#include "ui/title/games_page.hpp"

#include "platform/files.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ctime>

namespace frupal {
namespace {

std::string world_of(const ListedSave& save) {
    return save.damage.empty() ? save.file.folder + "/" + (save.file.folder.empty() ? save.summary.title : "")
                               : "";
}

/// Two worlds can share a title, so what tells them apart goes with it.
Line world_heading(const Texts& texts, const ListedSave& save, int width) {
    const std::optional<Provenance> made = save.file.made();
    std::string source =
        made ? texts("games_seed"_msg, {{"difficulty", made->difficulty}, {"seed", made->seed}})
             : save.summary.file;
    while (columns(source) > width / 2 && source.find('/', 4) != std::string::npos) {
        source = "…" + source.substr(source.find('/', 4));
    }
    return section_rule(
        shorten(save.damage.empty() ? save.summary.title : texts("games_damaged"_msg), width / 2 - 8), width,
        shorten(source, width / 2));
}

Line save_line(const Texts& texts, const ListedSave& save, bool is_selected, int width) {
    const SaveSummary& summary = save.summary;
    constexpr std::array statuses{"games_unfinished"_msg, "games_won"_msg, "games_lost"_msg,
                                  "games_ended"_msg};
    static_assert(statuses.size() == status_ids.size());
    const std::string state =
        save.file.is_autosave ? texts(statuses.at(static_cast<std::size_t>(summary.status))) : save.file.name;
    // A narrow list has the day without the time, and no room for the place.
    const bool is_tight = width < 56;
    const std::string date =
        " " + (is_tight ? save.date().substr(0, save.date().find(' ')) : save.date()) + " ";
    const std::string text = save.damage.empty()
                                 ? fmt::format("{} {} {}", fit(printable(state), is_tight ? 10 : 14),
                                               fit(texts("games_turn"_msg, summary.turn), is_tight ? 10 : 12),
                                               is_tight ? "" : summary.place)
                                 : printable(save.file.name);
    return {{(is_selected ? " ► " : "   ") + fit(text, width - 3 - columns(date)) + date,
             is_selected ? theme::selected : theme::plain}};
}

/// A click on a row comes as a key that holds the row's number.
Key row_key(int row) {
    return {.code = Key::Code::click, .point = {0, row}};
}

} // namespace

std::string ListedSave::date() const {
    const std::time_t time = FileTime::clock::to_time_t(time_written(file.path));
    const std::tm* local = std::localtime(&time);
    std::array<char, 32> text{};
    return {text.data(),
            local != nullptr ? std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", local) : 0};
}

std::vector<ListedSave> list_saves() {
    std::vector<ListedSave> saves;
    for (const StoredSave& file : stored_saves()) {
        try {
            saves.push_back({file, file.summary()});
        } catch (const SaveError& failure) {
            const std::string damage = Texts().paragraph(
                "games_damage"_msg,
                {{"name", printable(file.name)}, {"cause", failure.what()}, {"path", printable(file.path)}});
            saves.push_back({file, {}, damage});
        }
    }
    return saves;
}

GamesPage::GamesPage(std::vector<ListedSave> saves) : saves_(std::move(saves)) {
    std::map<std::string, std::size_t> order;
    for (const ListedSave& save : saves_) {
        order.emplace(world_of(save), order.size());
    }
    std::ranges::stable_sort(saves_, {}, [&](const ListedSave& save) { return order.at(world_of(save)); });
}

std::optional<StoredSave> GamesPage::press(Key key) {
    constexpr int page = 10;
    error.clear();
    const int last = count_of(saves_) - 1;
    if (std::exchange(is_asking_to_delete_, false)) {
        if (key == Key::of(U'y')) {
            delete_selected();
        }
    } else if (key.code == Key::Code::escape || key == Key::of(U'q')) {
        wants_to_close = true;
    } else if (key.code == Key::Code::enter || key == row_key(selected_)) {
        return saves_[static_cast<std::size_t>(selected_)].file;
    } else if (key.code == Key::Code::erase || key == Key::of(U'd')) {
        is_asking_to_delete_ = true;
    } else if (key.code == Key::Code::click) {
        selected_ = std::clamp(key.point.y, 0, last);
    } else {
        selected_ = std::clamp(selected_ + key.page_step() * page + key.vertical_step(), 0, last);
    }
    return std::nullopt;
}

void GamesPage::delete_selected() {
    const auto save = saves_.begin() + selected_;
    try {
        remove_file(save->file.path);
    } catch (const FileError& failure) {
        error = texts_("games_delete_failed"_msg, {{"cause", as_cause(failure.what())}});
        return;
    }
    saves_.erase(save);
    selected_ = std::min(selected_, count_of(saves_) - 1);
    wants_to_close = saves_.empty();
}

void GamesPage::draw(const Canvas& canvas) const {
    constexpr int message_rows = 3;
    const int width = canvas.width();
    const int rows = canvas.height() - message_rows;
    Lines list;
    int selected_row = 0;
    for (int index = 0; index < count_of(saves_); ++index) {
        const ListedSave& save = saves_[index];
        // The rest stay blank, since a date is read from the disk.
        const bool may_show = std::abs(index - selected_) < rows;
        if (index == 0 || world_of(save) != world_of(saves_[index - 1])) {
            list.push_back(may_show ? world_heading(texts_, save, width) : Line());
        }
        selected_row = index == selected_ ? count_of(list) : selected_row;
        list.push_back(may_show
                           ? clickable(save_line(texts_, save, index == selected_, width), row_key(index))
                           : Line());
    }
    const int first = std::clamp(selected_row - rows / 2, 0, std::max(count_of(list) - rows, 0));
    canvas.part({0, 0, width, rows}).write({0, -first}, list);
    if (is_asking_to_delete_) {
        canvas.write({0, rows + 1}, padded(texts_("games_confirm_delete"_msg)), theme::attention);
    } else if (const std::string& text = error.empty() ? saves_[selected_].damage : error; !text.empty()) {
        canvas.write({0, rows}, text_block(text, {Color::bright_red}, width));
    } else if (count_of(list) > rows) {
        const Parameter total{"total", std::to_string(saves_.size())};
        canvas.write({3, rows}, texts_("part_of_total"_msg, selected_ + 1, {total}), theme::faint);
    }
}

KeyHints GamesPage::hints() const {
    if (is_asking_to_delete_) {
        return {{U'y', texts_("games_key_delete"_msg)}, {U'n', texts_("games_key_keep"_msg)}};
    }
    return {{"Up Down", texts_("key_choose"_msg)},
            {Key::Code::enter, texts_("games_key_continue"_msg)},
            {U'd', texts_("games_key_delete"_msg)},
            {Key::Code::escape, texts_("key_back"_msg)}};
}

} // namespace frupal
