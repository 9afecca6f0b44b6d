#pragma once

#include "edit/tree.hpp"
#include "platform/strings.hpp"
#include "world/direction.hpp"

namespace frupal::edit {

/// What follows a command's first word: some words, then numbers, then YAML keys, each if it is there.
/// "axe 3 4 price: 10"
struct Arguments {
    /// Throws an EditError if the keys are not YAML.
    explicit Arguments(std::string_view text);

    /// The numbers in pairs. Throws the usage if there are fewer than `least` cells or more than `most`.
    std::vector<Point> cells(std::size_t least, std::size_t most = std::string::npos) const;
    /// The last two numbers. Throws the usage if there are fewer.
    Point last_cell() const;
    /// The words and all but the last `kept` numbers, since a name may end in a number.
    std::string name(std::size_t kept = 0) const;
    /// The words in lower case. Throws the usage unless they are empty or one of these.
    std::string choice(std::initializer_list<std::string_view> choices) const;
    /// Throws an EditError that gives the usage, unless the command was typed well.
    void require(bool is_well_typed) const;

    std::string words;
    std::vector<int> numbers;
    /// A map; empty if there are none.
    Node keys;
    /// The command's name, and how it is typed.
    std::string_view command;
    std::string_view usage;
};

} // namespace frupal::edit
