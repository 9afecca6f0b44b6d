#include "narrate/reply.hpp"

#include "command/marks.hpp"

#include <set>

namespace frupal {
namespace {

/// A varying text that is in it twice has one part in both places, and so counts once.
Paragraph unmarked(std::string_view text, Tone tone, std::set<VariationId>& shown) {
    Paragraph paragraph{.tone = tone};
    std::vector<StyledSpan> styles;
    while (!text.empty()) {
        if (!text.starts_with(marks::opening)) {
            const std::string_view words = text.substr(0, text.find(marks::opening));
            if (!styles.empty()) {
                StyledSpan& span = paragraph.spans.emplace_back(styles.back());
                span.first = paragraph.text.size();
                span.size = words.size();
            }
            paragraph.text += words;
            text.remove_prefix(words.size());
        } else if (const Markup mark = marks::take(text); mark.sort == Markup::Sort::variation) {
            shown.emplace(mark.value);
        } else if (mark.sort != Markup::Sort::end) {
            StyledSpan style = styles.empty() ? StyledSpan() : styles.back();
            style.bold = style.bold || mark.sort == Markup::Sort::bold;
            style.italic = style.italic || mark.sort == Markup::Sort::italic;
            style.color = mark.sort == Markup::Sort::color ? static_cast<Color>(mark.value) : style.color;
            styles.push_back(style);
        } else if (!styles.empty()) {
            styles.pop_back();
        }
    }
    return paragraph;
}

} // namespace

void Paragraph::rewrite(std::string changed) {
    const std::size_t start = changed.find(text);
    spans.resize(start == std::string::npos ? 0 : spans.size());
    for (StyledSpan& span : spans) {
        span.first += start;
    }
    text = std::move(changed);
}

void Reply::add(std::string text, Tone tone) {
    constexpr std::size_t usual_paragraphs = 4;
    paragraphs.reserve(usual_paragraphs);
    if (marks::are_in(text)) {
        std::set<VariationId> varying;
        if (Paragraph paragraph = unmarked(text, tone, varying); !paragraph.text.empty()) {
            paragraphs.push_back(std::move(paragraph));
        }
        shown.insert(shown.end(), varying.begin(), varying.end());
    } else if (!text.empty()) {
        paragraphs.push_back({std::move(text), tone});
    }
}

} // namespace frupal
