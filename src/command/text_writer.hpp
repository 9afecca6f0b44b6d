#pragma once

#include "command/wording.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

namespace frupal {

/// Puts the fragments of one text into words as they come. It leaves out the parts of a varying text that are
/// not shown, and the markup that the wording has no use for.
class Wording::Writer {
public:
    explicit Writer(const Wording& wording);

    void operator()(const Fragment& part) {
        // Most fragments are plain words, in a text with no markup.
        if (part.type == Type::words && !part.capital && part.markup.sort == Markup::Sort::none &&
            open_.empty()) {
            add(part.words);
        } else {
            take(part);
        }
    }

    /// One that is too long is cut short.
    std::string text() const;

private:
    /// What lies between a tag and its end.
    struct Stretch {
        bool is_a_style = false;
        bool is_reached = true;
        /// How many parts are still to come before the one that is shown.
        std::ptrdiff_t parts_to_pass = 0;
    };

    bool is_full() const { return words_.size() > limits::shown_bytes; }
    bool is_shown() const {
        return open_.empty() || (open_.back().is_reached && open_.back().parts_to_pass == 0);
    }
    void add(std::string_view words) {
        if (!is_full()) {
            const std::size_t end = words_.size();
            words_.resize(end + words.size());
            std::ranges::copy(words, words_.data() + end);
        }
    }
    void take(const Fragment& part);
    /// Returns whether the tag goes into the text.
    bool follow(Markup tag);
    std::string in_words(const Fragment& part) const;

    const Wording* wording_;
    fmt::memory_buffer words_;
    std::vector<Stretch> open_;
    int mentions_left_;
};

} // namespace frupal
