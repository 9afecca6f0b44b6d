#pragma once

#include "narrate/knowledge.hpp"
#include "ui/widgets/line_editor.hpp"
#include "ui/widgets/texts.hpp"

namespace frupal {

/// One run of presses on Tab. The first finishes the word as far as is certain, and the rest try each
/// candidate in turn.
class Completion {
public:
    Completion(View view, const Knowledge& knowledge, LineEditor& editor);

    /// Whether there is a choice left to go through.
    bool is_open() const { return candidates_.size() > 1; }
    void next(LineEditor& editor);

    /// The candidates around the current one; empty if the word was finished.
    Line list(const Texts& texts, int width) const;

private:
    Words candidates_;
    std::optional<std::size_t> current_;
};

} // namespace frupal
