#include "narrate/reply.hpp"

#include "engine/state/work.hpp"

namespace frupal {

bool Reply::is_long_since(std::size_t earlier_work) const {
    return work - earlier_work > 2 * most_work_in_a_turn;
}

void Reply::add(std::string text, Tone tone) {
    if (!text.empty()) {
        paragraphs.push_back({std::move(text), tone});
    }
}

std::string Reply::text() const {
    std::string all;
    for (const Paragraph& paragraph : paragraphs) {
        all.append(all.empty() ? "" : "\n").append(paragraph.text);
    }
    return all;
}

} // namespace frupal
