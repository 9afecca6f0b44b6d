#include "ui/widgets/message_log.hpp"

#include "draw/rgb.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

constexpr std::size_t kept_entries = 2000;

Style style_of(Tone tone) {
    switch (tone) {
    case Tone::plain: return {Color::bright_white};
    case Tone::heading: return theme::heading;
    case Tone::good: return theme::good;
    case Tone::refusal: return theme::caution;
    case Tone::danger: return theme::danger;
    case Tone::clue: return {Color::bright_cyan};
    case Tone::question: return {Color::bright_yellow};
    case Tone::note: return theme::section;
    }
    return theme::plain;
}

/// The colour that a world asks for, as it can be read on black in that palette.
Color text_color(Color color, Palette palette) {
    using enum Color;
    // Blue, yellow and the greys stay apart in the common kinds of colour blindness.
    constexpr std::array safe{gray,        yellow,      bright_cyan, bright_yellow,
                              bright_blue, bright_blue, bright_cyan, white};
    const Color named = nearest_named(color);
    if (palette == Palette::color_blind && named != bright_white) {
        return safe[static_cast<std::size_t>(named) % safe.size()];
    }
    if (palette == Palette::color && !is_named(color)) {
        return readable_on(rgb_of(black), rgb_of(color)).color();
    }
    return named == black ? gray : named == blue ? bright_blue : named;
}

Style with_span(Style style, const StyledSpan& span, Palette palette) {
    style.bold = style.bold || span.bold;
    style.italic = span.italic;
    style.color =
        span.color && palette != Palette::monochrome ? text_color(*span.color, palette) : style.color;
    return style;
}

Lines styled_rows(const Paragraph& paragraph, Style base, Palette palette, int width) {
    const std::string& text = paragraph.text;
    Lines rows;
    std::size_t at = 0;
    auto span = paragraph.spans.begin();
    for (std::string& piece : wrap(text, width)) {
        if (span == paragraph.spans.end()) {
            rows.push_back({{std::move(piece), base}});
            continue;
        }
        Line& row = rows.emplace_back();
        for (const char byte : piece) {
            // Wrapping drops and adds only spaces and line breaks.
            at = byte == ' ' ? at : std::min(text.find(byte, at), text.size());
            span = std::find_if(span, paragraph.spans.end(),
                                [at](const StyledSpan& one) { return one.first + one.size > at; });
            const Style style =
                span != paragraph.spans.end() && span->first <= at ? with_span(base, *span, palette) : base;
            if (row.empty() || row.back().style != style) {
                row.push_back({"", style});
            }
            row.back().text += byte;
            at += at < text.size() && text[at] == byte ? 1 : 0;
        }
    }
    return rows;
}

} // namespace

void MessageLog::begin_reply() {
    fresh_ = 0;
    below_.reset();
}

void MessageLog::push(Entry entry) {
    entries_.push_back(std::move(entry));
    ++fresh_;
    room_age_ = room_age_ && *room_age_ + 1 < kept_entries ? std::optional(*room_age_ + 1) : std::nullopt;
    while (entries_.size() > std::max(kept_entries, fresh_)) {
        entries_.pop_front();
    }
}

int MessageLog::Entry::rows(int width) const {
    if (measured.width != width) {
        measured = {width, count_of(wrap(paragraph.text, width))};
    }
    return measured.height;
}

std::optional<std::size_t> MessageLog::fresh_age_of(const std::string& text) const {
    for (std::size_t age = 0; age < fresh_ && !text.empty(); ++age) {
        if (!entry_at(age).is_echo && entry_at(age).paragraph.text.find(text) != std::string::npos) {
            return age;
        }
    }
    return std::nullopt;
}

void MessageLog::set_room(Paragraph description) {
    if (description.text != room_.paragraph.text) {
        room_ = {std::move(description)};
        room_age_.reset();
    }
    if (const std::optional<std::size_t> age = fresh_age_of(room_.paragraph.text)) {
        room_age_ = age;
    }
}

bool MessageLog::tells_room(std::size_t age) const {
    return age == room_age_ ||
           (age > 0 && age - 1 == room_age_ && entry_at(age).paragraph.tone == Tone::heading);
}

MessageLog::Frame MessageLog::frame(Size size) const {
    const Frame whole{.rest = size};
    if (room_.paragraph.text.empty()) {
        return whole;
    }
    // From the start of the description to the end of the log.
    int since = room_age_ ? 0 : size.height + 1;
    const std::size_t told = room_age_.value_or(0);
    for (std::size_t age = 0; room_age_ && age <= told && (is_room_fresh() || since <= size.height); ++age) {
        since += entry_at(age).rows(size.width);
    }
    const int reply = reply_rows(whole);
    if (std::max(since, reply) <= size.height) {
        return whole;
    }
    constexpr int least_rest = 3;
    const int most = size.height - 1 - std::clamp(reply, 1, least_rest);
    const bool lifts = is_room_fresh() && entry_at(told).rows(size.width) <= most;
    // One that is too long to pin whole is better read in its place, if that is at the top.
    if (most < 1 || (is_room_fresh() && !lifts && reply - since <= least_rest)) {
        return whole;
    }
    const int rows = std::min((lifts ? entry_at(told) : room_).rows(size.width), most);
    return {rows, lifts, {size.width, size.height - rows - 1}};
}

int MessageLog::reply_rows(const Frame& frame) const {
    int rows = 0;
    for (std::size_t age = 0; age < fresh_; ++age) {
        rows += entry_at(age).is_echo || is_lifted(age, frame) ? 0 : entry_at(age).rows(frame.rest.width);
    }
    return rows;
}

int MessageLog::wanted_rows(int width) const {
    const bool is_apart = !room_.paragraph.text.empty() && !is_room_fresh();
    return reply_rows({.rest = {width, 0}}) + (is_apart ? room_.rows(width) + 1 : 0);
}

int MessageLog::count_rows(int wanted, const Frame& frame) const {
    int rows = 0;
    for (std::size_t age = 0; age < entries_.size() && rows < wanted; ++age) {
        rows += is_lifted(age, frame) ? 0 : entry_at(age).rows(frame.rest.width);
    }
    return std::min(rows, wanted);
}

Lines MessageLog::last_rows(int wanted, int below, const Frame& frame, Palette palette,
                            bool without_pinned) const {
    const int width = frame.rest.width;
    Lines rows;
    for (std::size_t age = 0; age < entries_.size() && count_of(rows) < wanted; ++age) {
        const Entry& entry = entry_at(age);
        if (is_lifted(age, frame) || (without_pinned && repeats_pinned(entry))) {
            continue;
        }
        if (below >= entry.rows(width)) {
            below -= entry.rows(width);
            continue;
        }
        const Style fresh_style = entry.is_echo ? theme::section : style_of(entry.paragraph.tone);
        // What was scrolled back to is there to be read, as the room is, so it is not as dim.
        const bool is_for_reading = scrolled() || (frame.room_rows == 0 && tells_room(age));
        const Style old_style = entry.is_echo ? theme::section : is_for_reading ? theme::plain : theme::faint;
        const bool is_dim = age >= fresh_ && !is_for_reading;
        Lines pieces = styled_rows(entry.paragraph, age < fresh_ ? fresh_style : old_style,
                                   is_dim ? Palette::monochrome : palette, width);
        pieces.resize(pieces.size() - static_cast<std::size_t>(std::exchange(below, 0)));
        for (; !pieces.empty() && count_of(rows) < wanted; pieces.pop_back()) {
            rows.push_back(std::move(pieces.back()));
        }
    }
    std::ranges::reverse(rows);
    return rows;
}

bool MessageLog::repeats_pinned(const Entry& entry) const {
    return !entry.is_echo && entry.paragraph.text.find(pinned_text) != std::string::npos;
}

Lines MessageLog::pinned_rows(const Frame& frame) const {
    const Size size = frame.rest;
    const int room = size.height - reply_rows(frame);
    if (pinned_text.empty() || scrolled() || room <= 0 ||
        std::any_of(entries_.end() - static_cast<std::ptrdiff_t>(fresh_), entries_.end(),
                    [this](const Entry& entry) { return repeats_pinned(entry); })) {
        return {};
    }
    Lines rows = text_block(pinned_text, style_of(Tone::clue), size.width - 2);
    // What to do next tends to come last, so it is the start that is cut.
    const bool cut = count_of(rows) > room;
    rows.erase(rows.begin(), rows.end() - std::min(count_of(rows), room));
    for (Line& row : rows) {
        row.insert(row.begin(), {&row != rows.data() ? "  " : cut ? "… " : "» ", theme::key});
    }
    return rows;
}

int MessageLog::rows_below(const Frame& frame) const {
    const int height = frame.rest.height;
    const int wanted = below_ ? *below_ : reply_rows(frame) - height;
    return wanted <= 0 ? 0 : std::max(count_rows(wanted + height, frame) - height, 0);
}

bool MessageLog::has_more_above(Size size) const {
    const Frame shared = frame(size);
    const int shown = rows_below(shared) + shared.rest.height;
    return count_rows(shown + 1, shared) > shown;
}

void MessageLog::scroll_rows(int rows, Size size) {
    const Frame shared = frame(size);
    below_ = rows_below(shared) - rows;
    below_ = rows_below(shared);
}

void MessageLog::draw(const Canvas& canvas, const Texts& texts, Palette palette) const {
    const Frame shared = frame(canvas.size());
    const auto [width, height] = shared.rest;
    if (shared.room_rows > 0) {
        const Entry& room = shared.lifts_room ? entry_at(room_age_.value_or(0)) : room_;
        Lines rows = styled_rows(room.paragraph, is_room_fresh() ? style_of(Tone::plain) : theme::plain,
                                 palette, width);
        cut_to(rows, shared.room_rows, width);
        canvas.write({0, 0}, rows);
        canvas.fill({0, shared.room_rows, width, 1}, {U'─', theme::faint});
    }
    const Point start{0, canvas.height() - height};
    if (Lines rows = pinned_rows(shared); !rows.empty()) {
        append(rows, last_rows(height - count_of(rows), 0, shared, palette, true));
        canvas.write(start, rows);
        return;
    }
    const int below = rows_below(shared);
    Lines rows = last_rows(height, below, shared, palette);
    if (below > 0 && !rows.empty()) {
        rows.back() = {
            {padded(texts("log_more_below"_msg, below + 1)), theme::attention, Key{Key::Code::page_down}}};
    }
    canvas.write(start, rows);
}

} // namespace frupal
