#include "ui/editor/editor_dialogs.hpp"

#include "draw/theme.hpp"
#include "edit/edit_error.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

constexpr int label_width = 14;
constexpr int page_rows = 10;

int inner_width(const Canvas& canvas) {
    return std::min(canvas.width() - 6, 72);
}

/// Draws a frame in the middle, and returns its inside.
Canvas open_box(const Canvas& canvas, const std::string& title, int rows) {
    const Size size{inner_width(canvas) + 4, std::min(rows + 2, canvas.height())};
    const Rect box{(canvas.width() - size.width) / 2, (canvas.height() - size.height) / 2, size.width,
                   size.height};
    canvas.fill(box, {});
    canvas.frame(box, theme::section);
    canvas.write({box.x + 2, box.y}, " " + shorten(title, box.width - 6) + " ", theme::heading);
    return canvas.part({box.x + 2, box.y + 1, box.width - 4, box.height - 2});
}

int rows_moved(Key key) {
    switch (key.code) {
    case Key::Code::up: return -1;
    case Key::Code::down:
    case Key::Code::tab: return 1;
    case Key::Code::page_up: return -page_rows;
    case Key::Code::page_down: return page_rows;
    default: return key.wheel();
    }
}

} // namespace

EditorList::EditorList(std::string title, std::vector<Item> items, std::string preface, Notes notes)
    : title_(std::move(title)), items_(std::move(items)), preface_(std::move(preface)), notes_(notes) {}

std::vector<const EditorList::Item*> EditorList::matches() const {
    const std::string wanted = fold(trim(filter_.text()));
    std::vector<const Item*> found;
    for (const Item& item : items_) {
        if (fold(item.label + " " + item.note).find(wanted) != std::string::npos) {
            found.push_back(&item);
        }
    }
    // A match in the label comes before a match in the note.
    std::ranges::stable_sort(found, {}, [&](const Item* item) {
        const std::string label = fold(item->label);
        const bool is_a_word = (" " + label + " ").find(" " + wanted + " ") != std::string::npos;
        return std::array{label != wanted, !is_a_word, !label.starts_with(wanted),
                          label.find(wanted) == std::string::npos};
    });
    return found;
}

EditorList::Action EditorList::press(Key key) {
    if (key.code == Key::Code::enter) {
        return click(static_cast<std::size_t>(selected_));
    }
    if (const int step = rows_moved(key); step != 0) {
        selected_ = std::clamp(selected_ + step, 0, std::max(count_of(matches()) - 1, 0));
    } else if (has_keys()) {
        const auto found = std::ranges::find(items_, std::optional(key), &Item::key);
        return found != items_.end() ? found->action : nullptr;
    } else if (filter_.press(key)) {
        selected_ = 0;
    }
    return nullptr;
}

EditorList::Action EditorList::click(std::size_t row) const {
    const std::vector<const Item*> shown = matches();
    return row < shown.size() ? shown[row]->action : nullptr;
}

std::vector<KeyHint> EditorList::hints() const {
    return {{"Up Down", "choose"},
            enter_hint("take it"),
            {"Letters", has_keys() ? "as listed" : "to find"},
            escape_hint("back")};
}

void EditorList::draw(const Canvas& canvas) const {
    constexpr int full_text_rows = 5;
    const int width = inner_width(canvas);
    Lines preface;
    append_wrapped(preface, preface_, theme::plain, width);
    cut_to(preface, canvas.height() / 2, width);
    const int top = count_of(preface) + (has_keys() && preface.empty() ? 0 : 1);
    const int below = notes_ == Notes::repeated_in_full ? full_text_rows + 1 : 0;
    const Canvas inside = open_box(canvas, title_, top + count_of(items_) + below);
    inside.write({0, 0}, preface);

    const std::vector<const Item*> shown = matches();
    const int rows = inside.height() - top - below;
    const int first = std::clamp(selected_ - rows / 2, 0, std::max(count_of(shown) - rows, 0));
    if (!has_keys()) {
        const std::string count =
            shown.empty() ? "none" : fmt::format("{} of {}", selected_ + 1, shown.size());
        filter_.draw(inside.part({0, top - 1, width - columns(count) - 1, 1}), "Find: ");
        inside.write({width - columns(count), top - 1}, count, theme::faint);
    }
    int longest = 0;
    for (const Item& item : items_) {
        longest = std::max(longest, columns(item.label));
    }
    for (int index = first; index < std::min(first + rows, count_of(shown)); ++index) {
        const Item& item = *shown[static_cast<std::size_t>(index)];
        const bool chosen = index == selected_;
        const int y = top + index - first;
        const int label = item.note.empty() ? width - 2 : std::min(longest + 2, width * 2 / 5);
        inside.write({0, y},
                     clickable({{fit(item.key ? name_of(*item.key) : "", 2), theme::key},
                                {fit(item.label, label), chosen ? theme::selected : theme::strong},
                                {fit(item.note, width - 2 - label), chosen ? theme::selected : theme::plain}},
                               std::to_string(index)));
        if (item.sample) {
            inside.put({0, y}, *item.sample);
        }
        if (chosen && notes_ == Notes::repeated_in_full) {
            Lines full;
            append_wrapped(full, item.note, theme::caution, width);
            cut_to(full, full_text_rows, width);
            inside.write({0, inside.height() - full_text_rows}, full);
        }
    }
}

EditorForm::EditorForm(std::string title, std::vector<Field> fields, Commands commands)
    : title_(std::move(title)), commands_(std::move(commands)) {
    for (Field& field : fields) {
        Row row{std::move(field), EditorLine()};
        row.text = EditorLine(decode_utf8(row.field.value));
        const auto chosen = std::ranges::find(row.field.choices, row.field.value);
        row.choice = chosen == row.field.choices.end() ? 0 : chosen - row.field.choices.begin();
        // As it is shown, so that a text of several lines is left alone unless it is touched.
        row.field.value = row.value();
        rows_.push_back(std::move(row));
    }
}

std::string EditorForm::Row::value() const {
    return field.choices.empty() ? std::string(trim(text.line().text())) : field.choices[choice];
}

Words EditorForm::commands() const {
    for (const Row& row : rows_) {
        if (row.text.is_cut() && row.value() != row.field.value) {
            throw edit::EditError(row.field.label + ": " + EditorLine::too_long);
        }
    }
    return commands_(*this);
}

Words EditorForm::keys() const {
    Words all;
    std::ranges::transform(rows_, std::back_inserter(all), [](const Row& row) { return row.field.key; });
    return all;
}

std::string EditorForm::value(std::string_view key) const {
    const auto found = std::ranges::find_if(rows_, [&](const Row& row) { return row.field.key == key; });
    return found != rows_.end() ? found->value() : "";
}

bool EditorForm::has_changed(std::string_view key) const {
    return std::ranges::any_of(
        rows_, [&](const Row& row) { return row.field.key == key && row.value() != row.field.value; });
}

bool EditorForm::has_changed() const {
    return std::ranges::any_of(rows_, [](const Row& row) { return row.value() != row.field.value; });
}

void EditorForm::focus(int row) {
    focus_ = static_cast<std::size_t>(std::clamp(row, 0, count_of(rows_) - 1));
    is_untouched_ = true;
}

EditorForm::Progress EditorForm::press(Key key) {
    Row& row = rows_[focus_];
    if (key.code == Key::Code::enter && focus_ + 1 == rows_.size()) {
        return Progress::submitted;
    }
    if (key.code == Key::Code::page_down) {
        focus(count_of(rows_) - 1);
        return Progress::editing;
    }
    if (const int step = key.code == Key::Code::enter ? 1 : rows_moved(key); step != 0) {
        focus(key.code == Key::Code::tab && focus_ + 1 == rows_.size() ? 0 : static_cast<int>(focus_) + step);
        return Progress::editing;
    }
    complaint_.clear();
    if (!row.field.choices.empty()) {
        press_in_choice(key);
        return Progress::editing;
    }
    if (std::exchange(is_untouched_, false) && row.field.is_short && key.is_text()) {
        row.text.clear();
    }
    row.text.press(key);
    return Progress::editing;
}

/// A letter goes to the next choice that starts with it.
void EditorForm::press_in_choice(Key key) {
    Row& row = rows_[focus_];
    const std::size_t count = row.field.choices.size();
    if (key.code == Key::Code::left || key.code == Key::Code::right || key == Key::of(U' ')) {
        row.choice = (row.choice + (key.code == Key::Code::left ? count - 1 : 1)) % count;
        return;
    }
    for (std::size_t step = 1; key.is_text() && step <= count; ++step) {
        const std::size_t next = (row.choice + step) % count;
        if (row.field.choices[next].starts_with(fold(encode_utf8(key.character)))) {
            row.choice = next;
            return;
        }
    }
}

EditorForm::Progress EditorForm::click(std::size_t row) {
    if (row == focus_ && !rows_[row].field.choices.empty()) {
        press_in_choice({Key::Code::right});
    }
    focus(static_cast<int>(row));
    return row == rows_.size() ? Progress::submitted : Progress::editing;
}

std::vector<KeyHint> EditorForm::hints() const {
    std::vector<KeyHint> hints{enter_hint(focus_ + 1 == rows_.size() ? "done" : "next field"),
                               {"Up Down", "other fields"},
                               {"PgDn", "last field", Key{Key::Code::page_down}},
                               escape_hint("cancel")};
    if (!rows_[focus_].field.choices.empty()) {
        hints.insert(hints.begin(), {"Left Right", "choose", Key{Key::Code::right}});
    }
    return hints;
}

void EditorForm::draw_row(const Canvas& canvas, const Row& row, bool has_focus) const {
    canvas.write({0, 0}, fit(row.field.label, label_width - 1), has_focus ? theme::selected : theme::section);
    const Canvas rest = canvas.part({label_width, 0, canvas.width() - label_width, 1});
    const std::string value = row.value();
    if (row.field.choices.empty() && has_focus) {
        row.text.line().draw(rest, "");
    } else if (row.field.choices.empty()) {
        rest.write({0, 0}, shorten(value, rest.width()), theme::plain);
    } else {
        const std::string shown = value.empty() ? row.field.blank : replace_all(value, "_", " ");
        const int end = rest.write({0, 0}, Line{{"← ", has_focus ? theme::key : theme::faint},
                                                {shown, has_focus ? theme::strong : theme::plain},
                                                {" →", has_focus ? theme::key : theme::faint}});
        if (const auto color = std::ranges::find(color_ids, value); color != color_ids.end()) {
            rest.fill({end + 1, 0, 3, 1}, {U'█', {static_cast<Color>(color - color_ids.begin())}});
        }
    }
}

void EditorForm::draw(const Canvas& canvas) const {
    constexpr int note_rows = 4;
    const int count = count_of(rows_);
    const Canvas inside = open_box(canvas, title_, count + note_rows + 3);
    // A long form scrolls.
    const int rows = inside.height() - note_rows - 3;
    const int first = std::max(static_cast<int>(focus_) + 1 - rows, 0);
    for (int index = first; index < first + rows; ++index) {
        const auto at = static_cast<std::size_t>(index);
        draw_row(inside.part({0, index - first + 1, inside.width(), 1}), rows_[at], at == focus_);
        inside.mark({0, index - first + 1}, inside.width(), std::to_string(index));
    }
    inside.write({0, 0}, first > 0 ? "↑ more" : "", theme::faint);
    inside.write({0, rows + 1}, first + rows < count ? "↓ more" : "", theme::faint);
    Lines note;
    append_wrapped(note, complaint_.empty() ? rows_[focus_].field.help : complaint_,
                   complaint_.empty() ? theme::caution : theme::danger, inside.width());
    cut_to(note, note_rows, inside.width());
    inside.write({0, rows + 2}, note);
    inside.write_centred(inside.height() - 1, {{"[ Done ]", theme::key, std::to_string(count)},
                                               {"   ", theme::plain},
                                               {"[ Cancel ]", theme::plain, Key{Key::Code::escape}}});
}

} // namespace frupal
