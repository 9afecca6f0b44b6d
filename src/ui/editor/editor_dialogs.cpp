#include "ui/editor/editor_dialogs.hpp"

#include "edit/edit_error.hpp"
#include "load/yaml/fields.hpp"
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
    return key.code == Key::Code::tab ? 1 : key.page_step() * page_rows + key.vertical_step();
}

} // namespace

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
        return click(selected_);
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

EditorList::Action EditorList::click(int row) const {
    const std::vector<const Item*> shown = matches();
    return row < count_of(shown) ? shown[row]->action : nullptr;
}

KeyHints EditorList::hints() const {
    return {{"Up Down", "choose"},
            {Key::Code::enter, "take it"},
            {"Letters", has_keys() ? "as listed" : "to find"},
            {Key::Code::escape, "back"}};
}

void EditorList::draw(const Canvas& canvas) const {
    constexpr int full_text_rows = 5;
    const int width = inner_width(canvas);
    const Lines preface = text_block(preface_, theme::plain, width, canvas.height() / 2);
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
        const Item& item = *shown[index];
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
            inside.write({0, inside.height() - full_text_rows},
                         text_block(item.note, theme::caution, width, full_text_rows));
        }
    }
}

EditorForm::EditorForm(std::string title, std::vector<Field> fields, Commands commands)
    : title_(std::move(title)), commands_(std::move(commands)) {
    for (Field& field : fields) {
        Row& row = rows_.emplace_back(Row{std::move(field)});
        row.text.replace_before_caret(0, decode_utf8(row.field.value));
        const auto chosen = std::ranges::find(row.field.choices, row.field.value);
        row.choice = chosen == row.field.choices.end() ? 0 : chosen - row.field.choices.begin();
        // As it is shown, so that a text of several lines is left alone unless it is touched.
        row.field.value = row.value();
    }
}

std::string EditorForm::Row::value() const {
    return field.choices.empty() ? std::string(trim(text.text())) : field.choices[choice];
}

Words EditorForm::commands() const {
    for (const Row& row : rows_) {
        if (row.text.is_cut() && row.value() != row.field.value) {
            throw edit::EditError(row.field.label + ": " + text_too_long);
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

Words EditorForm::changed_keys() const {
    Words changed;
    for (const Row& row : rows_) {
        if (row.value() != row.field.value) {
            changed.push_back(row.field.key);
        }
    }
    return changed;
}

void EditorForm::focus(int row) {
    focus_ = std::clamp(row, 0, last_row());
    is_untouched_ = true;
}

bool EditorForm::press(Key key) {
    Row& row = rows_[focus_];
    if (key.code == Key::Code::enter && focus_ == last_row()) {
        return true;
    }
    if (key.code == Key::Code::page_down) {
        focus(last_row());
    } else if (const int step = key.code == Key::Code::enter ? 1 : rows_moved(key); step != 0) {
        focus(key.code == Key::Code::tab && focus_ == last_row() ? 0 : focus_ + step);
    } else {
        complaint_.clear();
        if (!row.field.choices.empty()) {
            press_in_choice(key);
            return false;
        }
        if (std::exchange(is_untouched_, false) && row.field.is_short && key.is_text()) {
            row.text.clear();
        }
        row.text.press(key);
    }
    return false;
}

/// A letter goes to the next choice that starts with it.
void EditorForm::press_in_choice(Key key) {
    Row& row = rows_[focus_];
    const std::size_t count = row.field.choices.size();
    if (const int step = key == Key::of(U' ') ? 1 : key.horizontal_step()) {
        row.choice = (row.choice + count + step) % count;
        return;
    }
    Words& choices = row.field.choices;
    if (row.field.takes_rgb && key == Key::of(U'#')) {
        std::erase_if(choices, [](const std::string& choice) { return choice.starts_with('#'); });
        row.choice = choices.size();
        choices.emplace_back("#");
        return;
    }
    if (std::string& typed = choices[row.choice]; row.field.takes_rgb && typed.starts_with('#')) {
        const std::string digit = key.is_text() ? lower_case(encode_utf8(key.character)) : "";
        if (key.code == Key::Code::backspace && typed.size() > 1) {
            typed.pop_back();
        } else if (typed.size() < 7 && digit.find_first_of("0123456789abcdef") == 0) {
            typed += digit;
        }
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

bool EditorForm::click(int row) {
    if (row == focus_ && !rows_[row].field.choices.empty()) {
        press_in_choice({Key::Code::right});
    }
    focus(row);
    return row > last_row();
}

KeyHints EditorForm::hints() const {
    KeyHints hints{{Key::Code::enter, focus_ == last_row() ? "done" : "next field"},
                   {"Up Down", "other fields"},
                   {Key::Code::page_down, "last field"},
                   {Key::Code::escape, "cancel"}};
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
        row.text.draw(rest, "");
    } else if (row.field.choices.empty()) {
        rest.write({0, 0}, shorten(value, rest.width()), theme::plain);
    } else {
        const std::string shown = value.empty() ? row.field.blank : replace_all(value, "_", " ");
        const int end = rest.write({0, 0}, Line{{"← ", has_focus ? theme::key : theme::faint},
                                                {shown, has_focus ? theme::strong : theme::plain},
                                                {" →", has_focus ? theme::key : theme::faint}});
        if (const std::optional<Color> color = parse_color(value)) {
            rest.fill({end + 1, 0, 3, 1}, {U'█', {*color}});
        }
    }
}

void EditorForm::draw(const Canvas& canvas) const {
    constexpr int note_rows = 4;
    const int count = count_of(rows_);
    const Canvas inside = open_box(canvas, title_, count + note_rows + 3);
    // A long form scrolls.
    const int rows = inside.height() - note_rows - 3;
    const int first = std::max(focus_ + 1 - rows, 0);
    for (int index = first; index < first + rows; ++index) {
        draw_row(inside.part({0, index - first + 1, inside.width(), 1}), rows_[index], index == focus_);
        inside.mark({0, index - first + 1}, inside.width(), std::to_string(index));
    }
    inside.write({0, 0}, first > 0 ? "↑ more" : "", theme::faint);
    inside.write({0, rows + 1}, first + rows < count ? "↓ more" : "", theme::faint);
    const Span note =
        complaint_.empty() ? Span{rows_[focus_].field.help, theme::caution} : Span{complaint_, theme::danger};
    inside.write({0, rows + 2}, text_block(note.text, note.style, inside.width(), note_rows));
    inside.write_centred(inside.height() - 1, {{"[ Done ]", theme::key, std::to_string(count)},
                                               {"   ", theme::plain},
                                               {"[ Cancel ]", theme::plain, Key{Key::Code::escape}}});
}

} // namespace frupal
