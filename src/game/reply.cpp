#include "game/reply.hpp"

namespace frupal {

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
