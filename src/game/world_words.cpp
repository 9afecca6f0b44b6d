#include "game/world_words.hpp"

#include "grammar/word_forms.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <functional>

namespace frupal {
namespace {

void add_prose(std::string_view text, std::string& words) {
    const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
    // This gives what words_of() would, many times faster.
    if (std::ranges::all_of(text, is_ascii)) {
        for (const char byte : text) {
            const char lower = static_cast<char>(byte | ' ');
            if (byte != '\'') {
                words += lower >= 'a' && lower <= 'z' ? lower : ' ';
            }
        }
    } else {
        words += join(words_of(text), " ");
    }
    words += ' ';
}

void add_template(const Text& text, std::string& words) {
    for (const Segment& segment : text) {
        add_prose(segment.literal, words);
        add_template(segment.when_true, words);
        add_template(segment.when_false, words);
    }
}

} // namespace

const WorldWords& WorldWords::of(const CurrentGame& game) {
    if (world_ != game.timeline.world()) {
        world_ = game.timeline.world();
        words_.clear();
    }
    return *this;
}

bool WorldWords::contains(const std::string& word) const {
    if (words_.empty()) {
        words_ = " ";
        add_prose(world_->title + " " + world_->author, words_);
        for (const Text& text : world_->texts) {
            add_template(text, words_);
        }
        for (const Verb& verb : world_->verbs) {
            add_prose(verb.help, words_);
        }
        for (const VariableId stat : world_->stats) {
            add_prose(world_->variables[stat].id, words_);
        }
    }
    // A text may have "the keeper's" or "keepers" for "keeper".
    const std::string start = " " + word;
    const std::boyer_moore_horspool_searcher searcher(start.begin(), start.end());
    for (auto found = searcher(words_.cbegin(), words_.cend()); found.first != words_.cend();
         found = searcher(found.second, words_.cend())) {
        if (found.second[0] == ' ' || (found.second[0] == 's' && found.second[1] == ' ')) {
            return !word.empty();
        }
    }
    return false;
}

bool WorldWords::is_real(const std::string& word) const {
    return is_common_word(word) || contains(word);
}

} // namespace frupal
