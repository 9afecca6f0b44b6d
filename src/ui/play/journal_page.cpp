#include "ui/play/journal_page.hpp"

#include "draw/theme.hpp"
#include "platform/counted.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace frupal {
namespace {

Lines journal_lines(const std::vector<JournalEntry>& entries, int width) {
    Lines lines;
    for (const JournalEntry& entry : entries) {
        const bool is_false = !entry.contradiction.empty();
        if (!lines.empty()) {
            lines.emplace_back();
        }
        lines.push_back(section_rule(capitalize(entry.heading), width));
        append_wrapped(lines, entry.text, is_false ? theme::faint : Style{Color::bright_white}, width);
        append_wrapped(lines, is_false ? "FALSE: " + entry.contradiction + "." : "", theme::danger, width);
    }
    if (lines.empty()) {
        append_wrapped(lines, "The clues that you read will be kept here.", theme::plain, width);
    }
    return lines;
}

} // namespace

TextPage journal_page(std::vector<JournalEntry> entries) {
    const auto false_ones = std::ranges::count_if(
        entries, [](const JournalEntry& entry) { return !entry.contradiction.empty(); });
    std::string title = "Journal: " + counted(entries.size(), "clue");
    if (false_ones > 0) {
        title += fmt::format(", {} known to be false", false_ones);
    }
    return {title, [kept = std::move(entries)](int width) { return journal_lines(kept, width); }};
}

} // namespace frupal
