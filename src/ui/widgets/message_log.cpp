#include "ui/widgets/message_log.hpp"

#include "draw/rgb.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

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
    while (entries_.size() > std::max(kept_entries, fresh_)) {
        entries_.pop_front();
    }
}

int MessageLog::reply_rows(int width) const {
    int rows = 0;
    for (std::size_t index = entries_.size() - fresh_; index < entries_.size(); ++index) {
        if (!entries_[index].is_echo) {
            rows += count_of(wrap(entries_[index].paragraph.text, width));
        }
    }
    return rows;
}

Lines MessageLog::last_rows(int wanted, int width, Palette palette, bool without_pinned) const {
    Lines rows;
    for (std::size_t age = 0; age < entries_.size() && count_of(rows) < wanted; ++age) {
        const Entry& entry = entries_[entries_.size() - 1 - age];
        if (without_pinned && repeats_pinned(entry)) {
            continue;
        }
        const Style fresh_style = entry.is_echo ? theme::section : style_of(entry.paragraph.tone);
        // What was scrolled back to is there to be read, so it is not as dim.
        const Style old_style = entry.is_echo ? theme::section : scrolled() ? theme::plain : theme::faint;
        const bool is_dim = age >= fresh_ && !scrolled();
        Lines pieces = styled_rows(entry.paragraph, age < fresh_ ? fresh_style : old_style,
                                   is_dim ? Palette::monochrome : palette, width);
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

Lines MessageLog::pinned_rows(Size size) const {
    const int room = size.height - reply_rows(size.width);
    if (pinned_text.empty() || scrolled() || room <= 0 ||
        std::any_of(entries_.end() - static_cast<std::ptrdiff_t>(fresh_), entries_.end(),
                    [this](const Entry& entry) { return repeats_pinned(entry); })) {
        return {};
    }
    Lines rows = text_block(pinned_shown, style_of(Tone::clue), size.width - 2);
    // What to do next tends to come last, so it is the start that is cut.
    const bool cut = count_of(rows) > room;
    rows.erase(rows.begin(), rows.end() - std::min(count_of(rows), room));
    for (Line& row : rows) {
        row.insert(row.begin(), {&row != rows.data() ? "  " : cut ? "… " : "» ", theme::key});
    }
    return rows;
}

int MessageLog::rows_below(Size size) const {
    const int wanted = below_ ? *below_ : reply_rows(size.width) - size.height;
    if (wanted <= 0) {
        return 0;
    }
    return std::max(count_of(last_rows(wanted + size.height, size.width)) - size.height, 0);
}

bool MessageLog::has_more_above(Size size) const {
    const int shown = rows_below(size) + size.height;
    return scrolled() && count_of(last_rows(shown + 1, size.width)) > shown;
}

void MessageLog::scroll_rows(int rows, Size size) {
    below_ = rows_below(size) - rows;
    below_ = rows_below(size);
}

void MessageLog::draw(const Canvas& canvas, const Texts& texts, Palette palette) const {
    if (Lines rows = pinned_rows(canvas.size()); !rows.empty()) {
        append(rows, last_rows(canvas.height() - count_of(rows), canvas.width(), palette, true));
        canvas.write({0, 0}, rows);
        return;
    }
    const int below = rows_below(canvas.size());
    Lines rows = last_rows(below + canvas.height(), canvas.width(), palette);
    rows.resize(std::min(rows.size(), static_cast<std::size_t>(std::max(canvas.height(), 0))));
    if (below > 0 && !rows.empty()) {
        rows.back() = {
            {padded(texts("log_more_below"_msg, below + 1)), theme::attention, Key{Key::Code::page_down}}};
    }
    canvas.write({0, 0}, rows);
}

} // namespace frupal
