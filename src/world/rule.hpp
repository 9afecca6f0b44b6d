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
    /// The named region that `region` is a member of. Coming from another member is no arrival.
    RegionId group;
};

/// `ended` is neither won nor lost.
enum class Status : std::uint8_t { playing, won, lost, ended };

inline constexpr std::array<std::string_view, 4> status_ids{"playing", "won", "lost", "ended"};

struct Effect;
using Effects = std::vector<Effect>;

namespace effect {

struct Say {
    TextId text;
    /// It never interrupts a journey.
    bool is_aside = false;
};

struct Refuse {
    TextId text;
};

struct End {
    Status status = Status::lost;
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

/// One step: nearer to the goal, or in the direction, or with neither, at random.
struct Roam {
    Expression what;
    std::optional<Expression> goal;
    std::optional<Expression> direction;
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
    /// In place of the map and the corners.
    std::optional<Expression> cell;
};

struct Try {
    VerbId verb;
    /// The noun, then the second.
    std::vector<Expression> things;
    std::optional<Expression> direction;
    std::optional<Expression> number;
    Words topic;
    /// Who does it; none for the hero.
    std::optional<Expression> actor;
};

struct Call {
    ProcedureId procedure;
    std::vector<Expression> arguments;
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
                 effect::Create, effect::ChangeTerrain, effect::Try, effect::Call, effect::Choose,
                 effect::ForEach>
        does;
    SourceLine source;
};

struct Rule {
    std::vector<Pattern> patterns;
    std::vector<Pattern> exceptions;
    /// Where whoever acts has to be; anywhere if empty.
    std::vector<Region> regions;
    std::optional<Expression> condition;
    bool once = false;
    Effects effects;
    SourceLine source;
    /// Whose actions it is about: unset for the hero's, and no definition for everyone's.
    std::optional<DefinitionId> by;
    bool quiet = false;
    /// The loader made it from a topic, an answer or a timer.
    bool is_derived = false;
};

struct Procedure {
    std::string id;
    /// Each parameter is an internal var, which has its argument for the length of a call.
    std::vector<std::pair<std::string, VariableId>> parameters;
    Effects effects;
    /// The turn at whose end it runs, or `unscheduled`. None if it has parameters.
    VariableId timer;
    SourceLine source;

    static constexpr Value unscheduled = -1;
};

/// What an `ask` effect opens, by setting World::asking. Each answer is a rule for the verb `take_answer`.
struct Prompt {
    enum class Form : std::uint8_t { choices, yes_or_no, free };

    struct Choice {
        /// Only in the form `choices`.
        TextId text;
        std::optional<Expression> condition;
        RuleId rule;
    };

    TextId text;
    Form form = Form::choices;
    /// Yes comes before no, and a free answer is one choice.
    std::vector<Choice> choices;
    bool insists = false;
};

} // namespace frupal
