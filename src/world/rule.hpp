#pragma once

#include "world/expression.hpp"
#include "world/location.hpp"

#include <optional>
#include <variant>

namespace frupal {

/// One place, a whole map, or every cell of a terrain.
using Region = std::variant<Location, MapId, TerrainId>;

/// When a rule is tried. The last three have no action.
enum class Trigger : std::uint8_t { before, instead, after, start, arrive, each_turn };

inline bool is_action_trigger(Trigger trigger) {
    return trigger == Trigger::before || trigger == Trigger::instead || trigger == Trigger::after;
}

/// What is left unset matches anything.
struct Pattern {
    Trigger trigger = Trigger::before;
    VerbId verb;
    DefinitionId noun;
    DefinitionId second;
    std::optional<Direction> direction;
    std::optional<Value> number;
    Words topic;
    /// For `arrive`.
    std::optional<Region> region;
};

struct Effect;
using Effects = std::vector<Effect>;

namespace effect {

struct Say {
    TextId text;
};

struct Refuse {
    TextId text;
};

struct End {
    bool won = false;
    TextId text;
};

struct Set {
    /// A variable or a property.
    Expression target;
    /// '=', '+' or '-'.
    char operation = '=';
    Expression value;
};

struct Move {
    Expression what;
    Expression where;
};

/// One step: nearer to the goal or, without one, at random.
struct Roam {
    Expression what;
    std::optional<Expression> goal;
};

struct Create {
    DefinitionId definition;
    Expression where;
};

struct ChangeTerrain {
    MapId map;
    Point first;
    Point last;
    TerrainId terrain;
};

struct Try {
    VerbId verb;
    /// The noun, then the second.
    std::vector<Expression> things;
    std::optional<Expression> direction;
    std::optional<Expression> number;
    Words topic;
};

struct Branch {
    /// None for `else`.
    std::optional<Expression> condition;
    Effects effects;
};

struct Choose {
    std::vector<Branch> branches;
};

struct ForEach {
    Expression what;
    Expression where;
    Effects effects;
};

} // namespace effect

struct Effect {
    std::variant<effect::Say, effect::Refuse, effect::End, effect::Set, effect::Move, effect::Roam,
                 effect::Create, effect::ChangeTerrain, effect::Try, effect::Choose, effect::ForEach>
        does;
    SourceLine source;
};

struct Rule {
    std::vector<Pattern> patterns;
    std::vector<Pattern> exceptions;
    /// Where the hero has to be; anywhere if empty.
    std::vector<Region> regions;
    std::optional<Expression> condition;
    bool once = false;
    Effects effects;
    SourceLine source;
};

} // namespace frupal
