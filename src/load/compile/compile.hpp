#pragma once

#include "grammar/syntax.hpp"
#include "load/compile/build.hpp"
#include "load/loader.hpp"

namespace frupal {

/// Resolves the names in the Syntax of one scalar, and checks its types.
/// It throws a SyntaxError, which compile() turns into a LoadError.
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

    /// What a `set` can change.
    Expression assignable(const Syntax& syntax) const;
    /// A value for a var of that type. A text var also takes the topic.
    Expression value_to_keep(const Syntax& syntax, Type wanted) const;

    /// The two sides of `X in Y`, where a definition covers every copy and Y may be a map or a terrain.
    std::pair<Expression, Expression> containment(const Syntax& syntax) const;

    /// One, or the members of a named region.
    std::vector<Region> regions(const Syntax& syntax) const;
    ProcedureId procedure(const Syntax& syntax) const;
    /// The var that holds the turn for which a procedure is scheduled.
    Expression timer(const Syntax& syntax) const;
    DefinitionId definition(const Syntax& syntax) const;
    TerrainId terrain(const Syntax& syntax) const;
    MapId map(const Syntax& syntax) const;
    /// The cell at two of a `cells` syntax's coordinates.
    Location cell(const Syntax& syntax, std::size_t first) const;

    std::optional<Meaning> meaning(const Syntax& name) const;
    /// Whether a name stands for anything in an expression.
    bool knows(const Syntax& name) const;

    Loader& loader() const { return loader_; }
    build::At at() const { return {line_of(scalar_.spot)}; }

private:
    Expression term(const Syntax& syntax) const;
    Expression name(const Syntax& syntax) const;
    Expression member(const Syntax& syntax) const;
    PropertyId property_of(const Expression& owner, const Syntax& syntax) const;
    std::optional<Expression> parameter(const Syntax& syntax) const;
    /// A built-in word. A question reads a copy of those that its answer would otherwise replace.
    Expression built_in(Op op, Type type, Value value = 0) const;
    /// Reads the var that keeps a value for a question, and makes it on first use.
    Expression kept_in(VariableId& copy, Type type) const;
    Expression call(const Syntax& syntax) const;
    Expression geometry(const std::string& function, const Syntax& syntax) const;
    Expression text_equality(const Syntax& left, const Syntax& right) const;
    Expression prefix(const Syntax& syntax) const;
    Expression chain(const Syntax& syntax) const;
    Expression comparison(const Syntax& syntax) const;
    Expression equality(const Syntax& left, const Syntax& right) const;
    Expression covering(const Syntax& syntax) const;
    Expression holder(const Syntax& syntax) const;
    Expression make(Op op, Type type, Value value = 0, std::vector<Expression> operands = {}) const;
    [[noreturn]] void fail_unknown(const Syntax& name) const;

    Loader& loader_;
    const Node& scalar_;
    Permits permits_;
};

/// Throws a SyntaxError that points at the token.
template <class... Values>
[[noreturn]] void fail_at(std::string_view token, fmt::format_string<Values...> format, Values&&... values) {
    throw SyntaxError(token, fmt::format(format, std::forward<Values>(values)...));
}

/// Gives `work(compiler, text)` for a scalar, and places any SyntaxError inside that scalar.
template <class Work>
auto compile(Loader& loader, const Node& scalar, Permits permits, const Work& work) {
    const std::string_view text = as_string(scalar);
    try {
        return work(Compiler(loader, scalar, permits), text);
    } catch (const SyntaxError& failure) {
        const auto offset = static_cast<std::size_t>(failure.where().data() - text.data());
        throw LoadError(loader.problems.spot_inside(scalar, offset), failure.what());
    }
}

Expression compile_condition(Loader& loader, const Node& node, Permits permits);
Text compile_text(Loader& loader, const Node& node, Permits permits);

std::vector<Region> regions_in(const NamedRegion& region);

/// A direction's id, or any word for it.
Direction read_direction(const Loader& loader, const Node& node);
std::optional<Direction> find_direction(const Loader& loader, std::string_view word);

} // namespace frupal
