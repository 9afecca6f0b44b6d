#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// What the grammars give back. Every string_view points into the text that was parsed, which is how an
// error finds its column.
namespace frupal {

class SyntaxError : public std::runtime_error {
public:
    SyntaxError(std::string_view where, const std::string& message)
        : std::runtime_error(message), where_(where) {}

    std::string_view where() const { return where_; }

private:
    std::string_view where_;
};

/// An expression before its names mean anything.
struct Syntax {
    enum class Shape : std::uint8_t {
        number,
        name,
        quoted,
        /// `token` is the map, and `parts` are the coordinates.
        cells,
        /// `parts[0].token`
        member,
        /// `token(parts...)`
        call,
        /// `token parts[0]`
        prefix,
        /// `parts[0] joints[0] parts[1] ...`, all of one precedence.
        chain
    };

    Shape shape = Shape::name;
    std::string_view token;
    std::vector<Syntax> parts;
    std::vector<std::string_view> joints;

    /// Its first token.
    std::string_view start() const {
        return shape == Shape::member || shape == Shape::chain ? parts.front().start() : token;
    }
};

/// `score += 5`, `key to here`, `wolf toward hero`.
struct StatementSyntax {
    Syntax left;
    std::string_view joint;
    Syntax right;
};

/// A piece of a text template. Pairing `if` with `end` is left to the reader.
struct TemplatePiece {
    enum class Shape : std::uint8_t { literal, value, if_tag, elif_tag, else_tag, end_tag, color_tag };

    Shape shape = Shape::literal;
    /// The literal text, a value's article, the colour's name, or the tag's keyword.
    std::string_view token;
    Syntax expression;
};

} // namespace frupal
