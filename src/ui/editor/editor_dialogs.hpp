#pragma once

#include "platform/strings.hpp"
#include "ui/editor/editor_line.hpp"
#include "ui/widgets/key_hints.hpp"
#include "ui/widgets/line_editor.hpp"

#include <functional>

// The two kinds of box that open over the editor's viewport. A click on a row stands for its number, as text.
namespace frupal {

class EditorPage;

/// Things to choose from: by their own keys if they have any, and otherwise narrowed by typing.
class EditorList {
public:
    using Deed = std::function<void(EditorPage&)>;

    struct Item {
        std::string label;
        std::string note;
        Deed deed;
        /// Shown before the label.
        std::optional<Cell> sample{};
        std::optional<Key> key{};
    };

    /// `preface` stands above the items. With `wraps`, the chosen one is also given in full below them.
    EditorList(std::string title, std::vector<Item> items, std::string preface = {}, bool wraps = false);

    /// Each returns what was chosen, if anything.
    Deed press(Key key);
    Deed click(std::size_t row) const;

    std::vector<KeyHint> hints() const;
    void draw(const Canvas& canvas) const;

private:
    bool has_keys() const { return !items_.empty() && items_.front().key; }
    std::vector<const Item*> matches() const;

    std::string title_;
    std::vector<Item> items_;
    std::string preface_;
    bool wraps_;
    LineEditor filter_;
    int selected_ = 0;
};

/// Fields to fill in, which become typed commands.
class EditorForm {
public:
    struct Field {
        std::string label;
        /// By which the commands find it; for most, the key of a world file.
        std::string key;
        std::string value;
        std::string help;
        /// If there are any, the value is one of them.
        Words choices{};
        /// Typing replaces what was offered.
        bool is_short = false;
    };

    /// May throw an EditError.
    using Commands = std::function<Words(const EditorForm&)>;

    EditorForm(std::string title, std::vector<Field> fields, Commands commands);

    /// Each returns whether the form is now handed in.
    bool press(Key key);
    bool click(std::size_t row);

    /// May throw an EditError.
    Words commands() const;
    void complain(std::string complaint) { complaint_ = std::move(complaint); }

    Words keys() const;
    /// Empty if there is no such field.
    std::string value(std::string_view key) const;
    bool has_changed(std::string_view key) const;
    bool has_changed() const;

    std::vector<KeyHint> hints() const;
    void draw(const Canvas& canvas) const;

private:
    struct Row {
        Field field;
        EditorLine text;
        std::size_t choice = 0;

        std::string value() const;
    };

    void focus(int row);
    void press_in_choice(Key key);
    void draw_row(const Canvas& canvas, const Row& row, bool has_focus) const;

    std::string title_;
    std::vector<Row> rows_;
    Commands commands_;
    std::size_t focus_ = 0;
    bool is_untouched_ = true;
    std::string complaint_;
};

} // namespace frupal
