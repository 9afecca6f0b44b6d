#pragma once

#include "screen/key.hpp"
#include "world/world.hpp"

namespace frupal {

/// A hotkey, which is only a name for a typed command.
struct Binding {
    Key key;
    std::string command;
    std::string label;
    /// It works only once the game is over.
    bool after_the_end = false;
    /// The world's own verb that it stands for, if it is not a standard key.
    VerbId verb;
};

/// The one command that the screen answers itself.
inline constexpr std::string_view title_command = "title";

std::string go_command(Direction direction);

class Bindings {
public:
    /// The standard keys, then those of the world's verbs that are still free.
    explicit Bindings(const World& world);

    const std::vector<Binding>& all() const { return all_; }
    /// These may be null.
    const Binding* find(Key key, Status status) const;
    const Binding* for_command(std::string_view command) const;
    const Binding* for_verb(VerbId verb) const;
    /// The name of a command's key, or nothing.
    std::string key_name(std::string_view command) const;

private:
    std::vector<Binding> all_;
};

} // namespace frupal
