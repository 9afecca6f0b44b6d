#include "analysis/typed_texts.hpp"

#include "platform/unicode.hpp"

namespace frupal {

Words texts_worth_typing(const World& world, const Relevance& relevance) {
    Words texts;
    std::set<std::string> missing = relevance.texts;
    for (const std::string& text : world.strings) {
        if (missing.erase(fold_case(text)) != 0 || relevance.open_texts) {
            texts.push_back(text);
        }
    }
    // Those of a goal are in no file.
    texts.insert(texts.end(), missing.begin(), missing.end());
    std::erase(texts, "");
    return texts;
}

} // namespace frupal
