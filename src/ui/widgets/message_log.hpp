#pragma once

#include "draw/canvas.hpp"
#include "narrate/reply.hpp"
#include "ui/widgets/texts.hpp"

#include <deque>

namespace frupal {

/// What has been said. The latest reply is bright, and is shown from its start if it does not all fit.
class MessageLog {
public:
    /// Dims all that is there, and scrolls back to the end.
    void begin_reply();
    void add_echo(std::string command) { push({{std::move(command)}, true}); }
    void add(const Paragraph& paragraph) { push({paragraph}); }

    /// The rows that the latest reply takes, without its echo.
    int reply_rows(int width) const;

    /// Back for a negative number of pages.
    void scroll(int pages, Size size) { scroll_rows(pages * std::max(size.height - 1, 1), size); }
    void scroll_rows(int rows, Size size);
    void scroll_to_end() { below_ = 0; }
    void scroll_to_reply() { below_.reset(); }
    bool scrolled() const { return below_.has_value(); }
    bool has_more_below(Size size) const { return rows_below(size) > 0; }
    /// Whether some of the latest reply, or of what is being read back, is hidden above.
    bool has_more_above(Size size) const;

    void draw(const Canvas& canvas, const Texts& texts, Palette palette = Palette::color) const;

    /// A clue, which is kept in view above the latest reply if that leaves room and does not repeat it.
    std::string pinned_text;
    /// The clue as it is shown there.
    std::string pinned_shown;

private:
    struct Entry {
        Paragraph paragraph;
        bool is_echo = false;
    };

    void push(Entry entry);
    /// The last `wanted` rows, or as many as there are.
    Lines last_rows(int wanted, int width, Palette palette = Palette::color,
                    bool without_pinned = false) const;
    bool repeats_pinned(const Entry& entry) const;
    Lines pinned_rows(Size size) const;
    int rows_below(Size size) const;

    std::deque<Entry> entries_;
    /// How many entries at the end belong to the latest reply.
    std::size_t fresh_ = 0;
    /// The rows hidden below, once the player has scrolled.
    std::optional<int> below_;
};

} // namespace frupal
