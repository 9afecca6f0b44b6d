#pragma once

#include "draw/canvas.hpp"
#include "narrate/reply.hpp"
#include "ui/widgets/texts.hpp"

#include <deque>

namespace frupal {

/// What has been said. The latest reply is bright, and is shown from its start if it does not all fit.
/// The present room's description stays readable: where the log cannot show it in its place, it is pinned
/// above the rest.
class MessageLog {
public:
    /// Dims all that is there, and scrolls back to the end.
    void begin_reply();
    void add_echo(std::string command) { push({{std::move(command)}, true}); }
    void add(const Paragraph& paragraph) { push({paragraph}); }

    /// Call it after each reply. The text is empty outside a room.
    void set_room(Paragraph description);
    /// Whether the latest reply has that text in it.
    bool has_just_said(const std::string& text) const { return fresh_age_of(text).has_value(); }
    bool pins_room(Size size) const { return frame(size).room_rows > 0; }

    /// The rows that the latest reply and the room's description take together.
    int wanted_rows(int width) const;

    /// Back for a negative number of pages.
    void scroll(int pages, Size size) { scroll_rows(pages * std::max(frame(size).rest.height - 1, 1), size); }
    void scroll_rows(int rows, Size size);
    void scroll_to_end() { below_ = 0; }
    void scroll_to_reply() { below_.reset(); }
    bool scrolled() const { return below_.has_value(); }
    bool has_more_below(Size size) const { return rows_below(frame(size)) > 0; }
    bool has_more_above(Size size) const;

    void draw(const Canvas& canvas, const Texts& texts, Palette palette = Palette::color) const;

    /// A clue, which is kept in view above the latest reply if that leaves room and does not repeat it.
    std::string pinned_text;

private:
    struct Entry {
        Paragraph paragraph;
        bool is_echo = false;
        /// How many rows it took at the last width that was asked about.
        mutable Size measured{};

        int rows(int width) const;
    };

    /// How the log's area is shared.
    struct Frame {
        /// For the room's description, without the rule under it.
        int room_rows = 0;
        /// Those rows show the latest reply's own paragraph, which the rest then leaves out.
        bool lifts_room = false;
        Size rest;
    };

    void push(Entry entry);
    /// The last entry has the age 0.
    const Entry& entry_at(std::size_t age) const { return entries_[entries_.size() - 1 - age]; }
    std::optional<std::size_t> fresh_age_of(const std::string& text) const;
    bool is_room_fresh() const { return room_age_ && *room_age_ < fresh_; }
    /// Whether the entry is the room's description, or the name above that.
    bool tells_room(std::size_t age) const;
    bool is_lifted(std::size_t age, const Frame& frame) const { return frame.lifts_room && tells_room(age); }
    Frame frame(Size size) const;
    /// Without its echo.
    int reply_rows(const Frame& frame) const;
    /// How many rows there are, counting no further than `wanted`.
    int count_rows(int wanted, const Frame& frame) const;
    /// The `wanted` rows above the last `below`, or as many as there are.
    Lines last_rows(int wanted, int below, const Frame& frame, Palette palette,
                    bool without_pinned = false) const;
    bool repeats_pinned(const Entry& entry) const;
    Lines pinned_rows(const Frame& frame) const;
    int rows_below(const Frame& frame) const;

    std::deque<Entry> entries_;
    /// How many entries at the end belong to the latest reply.
    std::size_t fresh_ = 0;
    /// The rows hidden below, once the player has scrolled.
    std::optional<int> below_;
    Entry room_;
    /// Of the entry that told it, if one did.
    std::optional<std::size_t> room_age_;
};

} // namespace frupal
