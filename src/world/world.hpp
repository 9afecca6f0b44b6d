#pragma once

#include "world/message.hpp"
#include "world/places.hpp"
#include "world/rule_index.hpp"
#include "world/verb.hpp"

#include <set>
#include <span>

// A loaded world: tables of definitions, copies, rooms, maps, verbs, rules and texts, each indexed by its own
// type of id (ids.hpp). A Definition is an entry of `things`, and a Copy is one thing made from it. What
// changes in play is not here, but in the engine's State.
namespace frupal {

/// A file that the world was read from.
struct Source {
    std::string name;
    std::string text;
};

/// A stat or a var.
struct Variable {
    std::string id;
    Type type = Type::number;
    Value start = 0;
    /// Stats are shown; vars are not.
    bool is_stat = false;
    /// The loader made it, and its id is in brackets.
    bool is_internal = false;
};

struct Hero {
    Location start;
    std::optional<Value> capacity;
    int sight = 1;
    VariableId stamina;
    VariableId money;
    TextId description;
};

/// An entry of `hints`.
struct WrittenHint {
    std::optional<Expression> condition;
    std::vector<TextId> texts;
    SourceLine source;
};

/// The internal vars that hold the open question. They are none in a world that asks nothing.
struct Asking {
    /// One more than its position in World::prompts, or 0.
    VariableId prompt;
    /// Of the action that asked.
    VariableId noun;
    VariableId second;
};

/// What a world makes any use of. A turn spends nothing on the rest, and the solver need not allow for it.
struct Features {
    bool seats = false;
    /// Pushable things, or those that hide others.
    bool shifting = false;
    bool hiding = false;
    bool solids = false;
    bool opacity = false;
    bool buyers = false;
    /// Distant things, or rooms that see others.
    bool distance = false;
    bool questions = false;
    bool rules_for_others = false;
    bool quiet_rules = false;
    /// Some definition lets its carrier see further than the hero does.
    bool sight_aids = false;
};

/// An entry of `tests`.
struct WorldTest {
    struct Step {
        /// None for the opening.
        std::optional<std::string> command;
        Words must_print;
        Words must_not_print;
        SourceLine source;
    };

    std::string name;
    std::uint64_t seed = 0;
    std::vector<Step> steps;
    std::optional<Status> ends;
    /// In place of `ends`: one of World::endings.
    std::string ending;
    SourceLine source;
};

/// One thing lying directly in one location.
using Placement = std::pair<Location, ThingId>;

/// A condition that the solver is asked to bring about. In a world that has one, nothing else wins.
struct SolverGoal {
    Expression condition;
    /// Collecting one of these ends the game, since it used to win.
    std::set<DefinitionId> last_treasures;
};

/// Everything that a world's files say. It never changes once loaded.
struct World {
    static constexpr std::uint32_t built_in_sources = 3;

    /// The English of grammar/, then the world's own file, then its libraries.
    std::vector<Source> sources;
    std::string title;
    std::string author;
    std::string version;
    std::string blurb;
    std::string credits;
    TextId intro;
    bool describe_always = false;
    Hero hero;

    Table<VariableId, Variable> variables;
    Table<PropertyId, std::string> property_ids;
    /// A var's name and type together make a property, so one name can have a type for each thing.
    Table<PropertyId, Type> property_types;
    Table<TerrainId, Terrain> terrains;
    Table<DefinitionId, Definition> definitions;
    Table<ThingId, Copy> copies;
    Table<MapId, Map> maps;
    Table<RoomId, Room> rooms;
    Table<VerbId, Verb> verbs;
    Table<RuleId, Rule> rules;
    Table<RegionId, NamedRegion> regions;
    Table<ProcedureId, Procedure> procedures;
    Table<ScriptId, TopicScript> topic_scripts;
    std::vector<Prompt> prompts;
    Asking asking;
    std::vector<WrittenHint> hints;
    /// The names of the endings. The internal var holds one more than the position of the game's, or 0.
    Words endings;
    VariableId ending;
    Table<TextId, Text> texts;
    Table<VariationId, Variation> variations;
    /// The values that the files give to text vars. The first is empty.
    Words strings{""};
    /// By MessageId::hash.
    std::unordered_map<std::uint64_t, TextId> messages;
    Vocabulary vocabulary;
    std::vector<WorldTest> tests;
    /// Only in the copy that solve/goal.hpp makes.
    std::optional<SolverGoal> solver_goal;

    // Indexes into the above.
    RuleIndex rule_index;
    Features features;
    /// Sorted. A spread thing has an entry for each of its places.
    std::vector<Placement> placements;
    /// Every word that names a thing, a room or a terrain.
    std::set<std::string, std::less<>> nouns;
    std::vector<VariableId> stats;
    /// The starting copies that let their carrier see further than the hero does.
    std::vector<ThingId> sight_aids;
    /// What a clue that names nothing is about.
    std::vector<ThingId> goals;

    /// The world's own file, then its libraries: all that it takes to load it again.
    std::span<const Source> own_sources() const { return std::span(sources).subspan(built_in_sources); }

    /// Whether `definition` is, or inherits from, `ancestor`.
    bool is_a(DefinitionId definition, DefinitionId ancestor) const {
        while (definition && definition != ancestor) {
            definition = definitions[definition].parent;
        }
        return static_cast<bool>(definition);
    }

    std::span<const Placement> starting_contents(Location holder) const {
        const ThingId thing = holder.thing();
        const bool is_bare = thing ? !copies.has(thing) || copies[thing].bare
                                   : holder.is_cell() && maps[holder.map()].starts_bare(holder.point());
        return is_bare ? std::span<const Placement>() : pairs_with(placements, holder);
    }

    /// The exit that a step on to this cell sets off.
    const Exit* exit_at(Location cell) const;

    /// The cell one step away, or nowhere at the map's edge.
    Location neighbour(Location cell, Direction direction) const;

    /// As a world file writes it: "yard", "pond 1 0".
    std::string place_id(Location place) const;

    VerbId find_verb(std::string_view id) const;

    /// "FILE:LINE".
    std::string describe(SourceLine source) const;
};

} // namespace frupal
