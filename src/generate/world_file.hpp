#pragma once

#include "engine/state/view.hpp"
#include "generate/generate.hpp"
#include "load/yaml/node.hpp"

// What all generators do to make a world's file: read a kit, write the text, and prove that it can be won.
namespace frupal::generation {

/// The lists under a kit's `words`, by their keys.
std::map<std::string, Words> kit_words(const Node& kit);

/// The comment that opens the file: how to make it again, and that it was won.
std::string opening_comment(std::string_view kind, const Recipe& recipe, int size);

/// Prose as a YAML value: ">-", and then lines of a readable length at this indent, each with its line end.
std::string folded_block(std::string_view prose, int indent);

/// A world that a generator has written. Throws std::logic_error if it does not load.
std::shared_ptr<const World> load_generated(std::string text, std::string name);

/// A generator's winning game. It is played as it is planned, to learn which copy of a thing is in a place.
class Playthrough {
public:
    Playthrough(const std::string& text, const std::string& name);

    View view() const { return {*result_.world, state_}; }
    /// If the game asks which tool to use, it takes the first.
    void play(Action action);
    /// Replays the game as a player could. Throws std::logic_error unless that wins.
    Generated finish();

private:
    Generated result_;
    State state_;
};

} // namespace frupal::generation
