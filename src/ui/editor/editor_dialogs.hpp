#pragma once

#include "platform/strings.hpp"
#include "ui/widgets/key_hints.hpp"
#include "ui/widgets/line_editor.hpp"

#include <functional>

// The two kinds of box that open over the editor's viewport. A click on a row stands for its number, as text.
namespace frupal {

struct EditorPage;

inline constexpr const char* text_too_long =
    "That text is too long for the screen, so it was not taken. Write it in the file, or type it in "
    "`frupal edit --plain`.";

/// Things to choose from: by their own keys if they have any, and otherwise narrowed by typing.
class EditorList {
public:
    using Action = std::function<void(EditorPage&)>;

    struct Item {
        std::string label;
        std::string note;
        Action action;
        /// Shown before the label.
        std::optional<Cell> sample{};
        std::optional<Key> key{};
    };

    /// Whether the note of the selected item is also shown under the list, where a long one has room.
    enum class Notes : std::uint8_t { on_one_row, repeated_in_full };

    /// `preface` is shown above the items.
    EditorList(std::string title, std::vector<Item> items, std::string preface = {},
               Notes notes = Notes::on_one_row)
        : title_(std::move(title)), items_(std::move(items)), preface_(std::move(preface)), notes_(notes) {}

    /// Each returns what was chosen, if anything.
    Action press(Key key);
    Action click(int row) const;

    /// A list of keys needs a row for each, since it has no count to show that there are more.
    int least_height() const { return has_keys() ? count_of(items_) + 2 : 0; }
    KeyHints hints() const;
    void draw(const Canvas& canvas) const;

private:
    bool has_keys() const { return !items_.empty() && items_.front().key; }
    std::vector<const Item*> matches() const;

    std::string title_;
    std::vector<Item> items_;
    std::string preface_;
    Notes notes_;
    LineEditor filter_;
    int selected_ = 0;
};

/// Fields to fill in, which become typed commands.
class EditorForm {
public:
    struct Field {
        std::string label;
        /// The name by which the commands find it. For most fields it is a key of the world file.
        std::string key;
        std::string value;
        std::string help;
        /// If there are any, the value is one of them.
        Words choices{};
        /// Typing replaces what was offered.
        bool is_short = false;
        /// How an empty choice is shown.
        const char* blank = "(none)";
        /// "#rrggbb" may be typed, and becomes the last choice.
        bool takes_rgb = false;
    };

    /// May throw an EditError.
    using Commands = std::function<Words(const EditorForm&)>;

    EditorForm(std::string title, std::vector<Field> fields, Commands commands);

    /// Each returns whether the form is done.
    bool press(Key key);
    bool click(int row);

    /// May throw an EditError.
    Words commands() const;
    void complain(std::string complaint) { complaint_ = std::move(complaint); }

    Words keys() const;
    /// Those whose value is not the one that was offered.
    Words changed_keys() const;
    /// Empty if there is no such field.
    std::string value(std::string_view key) const;

    KeyHints hints() const;
    void draw(const Canvas& canvas) const;

private:
    struct Row {
        Field field;
        LineEditor text{};
        std::size_t choice = 0;

        std::string value() const;
    };

    int last_row() const { return count_of(rows_) - 1; }
    void focus(int row);
    void press_in_choice(Key key);
    void draw_row(const Canvas& canvas, const Row& row, bool has_focus) const;

    std::string title_;
    std::vector<Row> rows_;
    Commands commands_;
    int focus_ = 0;
    bool is_untouched_ = true;
    std::string complaint_;
};

} // namespace frupal
