#include "ui/play/journal_page.hpp"

#include "draw/theme.hpp"
#include "platform/unicode.hpp"

namespace frupal {

TextPage journal_page(View view, const Knowledge& knowledge) {
    const Texts texts(view);
    std::vector<JournalEntry> entries = journal_entries(view, knowledge);
    // For each clue, the words that mark it as false, if it is.
    Words warnings;
    int false_clues = 0;
    for (const JournalEntry& entry : entries) {
        const bool is_false = !entry.contradiction.empty();
        warnings.push_back(
            is_false ? texts.paragraph("journal_false"_msg, {{"contradiction", entry.contradiction}}) : "");
        false_clues += is_false ? 1 : 0;
    }
    const std::string blank = entries.empty() ? texts.paragraph("journal_blank"_msg) : "";
    return {texts("journal_title"_msg, count_of(entries),
                  {{"false_clues", false_clues > 0 ? std::to_string(false_clues) : ""}}),
            [=](int width) {
                Lines lines;
                for (std::size_t index = 0; index < entries.size(); ++index) {
                    const JournalEntry& entry = entries[index];
                    if (index > 0) {
                        lines.emplace_back();
                    }
                    lines.push_back(section_rule(capitalize(entry.heading), width));
                    append_wrapped(lines, entry.text,
                                   entry.contradiction.empty() ? Style{Color::bright_white} : theme::faint,
                                   width);
                    append_wrapped(lines, warnings[index], theme::danger, width);
                }
                append_wrapped(lines, blank, theme::plain, width);
                return lines;
            }};
}

} // namespace frupal
