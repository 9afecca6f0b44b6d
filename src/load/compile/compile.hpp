#pragma once

#include "grammar/syntax.hpp"
#include "load/loader.hpp"

namespace frupal {

/// Resolves the names in the Syntax of one scalar, and checks its types.
/// It throws a SyntaxError, which locating() turns into a LoadError.
class Compiler {
public:
    Compiler(Loader& loader, const Node& scalar, Permits permits)
        : loader_(loader), scalar_(scalar), permits_(permits) {}

    /// A value of any type. A definition's name stands for one of its copies.
    Expression value(const Syntax& syntax) const;
    Expression value(const Syntax& syntax, Type wanted) const;
    Expression condition(const Syntax& syntax) const;

    /// A thing or the hero: what can be moved.
    Expression movable(const Syntax& syntax) const;

    /// The two sides of `X in Y`, where a definition covers every copy and Y may be a map or a terrain.
    std::pair<Expression, Expression> containment(const Syntax& syntax) const;

    Region region(const Syntax& syntax) const;
    DefinitionId definition(const Syntax& syntax) const;
    TerrainId terrain(const Syntax& syntax) const;
    MapId map(const Syntax& syntax) const;
    /// The cell at two of a `cells` syntax's coordinates.
    Location cell(const Syntax& syntax, std::size_t first) const;

    /// Whether a name stands for anything in an expression.
    bool knows(const Syntax& name) const;

private:
    Expression term(const Syntax& syntax) const;
    Expression name(const Syntax& syntax) const;
    std::optional<Expression> built_in_word(const Syntax& syntax) const;
    Expression member(const Syntax& syntax) const;
    PropertyId property_of(const Expression& owner, const Syntax& syntax) const;
    Expression call(const Syntax& syntax) const;
    Expression prefix(const Syntax& syntax) const;
    Expression chain(const Syntax& syntax) const;
    Expression comparison(const Syntax& syntax) const;
    Expression equality(const Syntax& left, const Syntax& right) const;
    Expression covering(const Syntax& syntax) const;
    Expression holder(const Syntax& syntax) const;
    Expression make(Op op, Type type, Value value = 0, std::vector<Expression> operands = {}) const;
    std::optional<Meaning> meaning(const Syntax& name) const;
    [[noreturn]] void fail_unknown(const Syntax& name) const;

    Loader& loader_;
    const Node& scalar_;
    Permits permits_;
};

/// Runs `work` on a scalar's text, and places any SyntaxError inside that scalar.
void locating(const Loader& loader, const Node& scalar, const std::function<void(std::string_view)>& work);

Expression compile_condition(Loader& loader, const Node& node, Permits permits);
Text compile_text(Loader& loader, const Node& node, Permits permits);

/// A direction's id, or any word for it.
Direction read_direction(const Loader& loader, const Node& node);
std::optional<Direction> find_direction(const Loader& loader, std::string_view word);

} // namespace frupal
