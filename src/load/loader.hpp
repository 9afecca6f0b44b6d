#pragma once

#include "load/names.hpp"
#include "load/origins.hpp"
#include "load/yaml/fields.hpp"

#include <ranges>

namespace frupal {

/// Which words an expression or a text may use.
struct Permits {
    bool random = false;
    bool it = false;
    /// False in `dark`, which `lit` is worked out from.
    bool lit = true;
    /// False in a goal, which is about a state and not about the action that led to it.
    bool action = true;
    /// In a message, its parameters. Null elsewhere.
    Words* parameters = nullptr;
    /// The engine's own messages declare a parameter by using it.
    bool declares_parameters = false;
    /// In what a topic says and does, outside any `for`.
    bool it_is_the_noun = false;
    /// In the `if` of an exit, which `beyond` then must not work out again.
    bool is_of_an_exit = false;
    /// The procedure that this is part of.
    ProcedureId procedure;
    /// In an answer, which runs after the procedure has ended.
    bool outlasts_procedure = false;
    /// In the text of a question, which shows copies of the parameters that are kept with it.
    bool is_of_a_question = false;
    /// In the `do` of a question that has `into`.
    bool topic_is_the_answer = false;
};

/// A room's, a map's or a variable's entry, kept until every name is known.
template <class IdType>
using Entries = Table<IdType, const Entry*>;

/// A world being built, and what the passes that build it share. load.cpp runs the passes in order.
/// The Node pointers are into the documents, which outlive it.
struct Loader {
    Problems& problems;
    World world;
    Names names;
    Origins origins;

    Entries<VariableId> variable_entries;
    Entries<MapId> map_entries;
    Entries<RoomId> room_entries;
    Entries<RegionId> region_entries;
    Entries<ProcedureId> procedure_entries;
    std::map<std::string, ProcedureId> procedure_ids;
    std::set<ProcedureId> scheduled;
    /// For a parameter that a question shows, the var that keeps its value while the question is open.
    std::map<VariableId, VariableId> kept_parameters;
    /// The same for each word for the action that a question uses, other than `noun` and `second`.
    std::map<Op, VariableId> kept_words;
    /// The rules for answers, which follow the written ones. Until then a choice's rule is a position in
    /// this.
    std::vector<std::pair<Rule, Spot>> answer_rules;
    Table<ScriptId, const Node*> script_nodes;

    std::map<std::string, TerrainId> terrain_ids;
    std::map<char32_t, TerrainId> terrain_glyphs;
    std::string landmark_id;
    /// If so, unknown tiles are not reported, since that error may be their cause.
    bool glyph_had_error = false;
    /// If so, a price is not reported as lacking `money`, even when that key has an error.
    bool money_key_was_given = false;

    /// What is kept about a definition while it is being read.
    struct Draft {
        const Node* body = nullptr;
        Spot spot;
        /// Its `things`, `parts`, `under`, `behind`, `holds` and `wears`, or the ones that it inherits.
        using Lists = std::array<const Node*, 6>;
        Lists contents{};
        const Node* obeys = nullptr;
        bool named = false;
        bool read = false;
        /// How deep its contents go, counting itself; 0 until they have been checked.
        std::size_t height = 0;
    };
    Table<DefinitionId, Draft> drafts;
    /// Unnamed definitions that are written alike are one definition.
    std::map<std::string, DefinitionId> unnamed;
    std::size_t drafts_with_contents_read = 0;
    /// What each such list came to when it was first read.
    std::map<const Node*, std::vector<DefinitionId>> lists_read;
    std::size_t inherited_items = 0;

    /// For topic_of(), which fills them when it is first called.
    std::map<DefinitionId, std::vector<DefinitionId>> children;
    std::map<std::string, std::set<Words>> names_by_word;

    std::multimap<std::string, PropertyId> properties_by_name;

    /// The one copy of each door that an exit names, and of each thing with `found_in`.
    std::map<DefinitionId, ThingId> spread_copies;
    /// Definitions that a rule or a text names, and whether it needs one copy of them.
    std::map<DefinitionId, bool> mentioned;
    /// Where the hero can be put without walking, to be checked once everything is placed.
    std::vector<std::pair<Location, Spot>> landings;

    std::map<std::string, VerbId> verb_ids;
    /// Verbs about the game that stay so whatever a world says.
    std::set<VerbId> reserved_verbs;
    /// Verbs that a `try` names, so that their rules can run without being typed.
    std::set<VerbId> tried_verbs;
    std::vector<std::pair<Pattern, Spot>> after_patterns;

    struct PendingText {
        TextId id;
        const Node* node;
        Permits permits;
    };
    std::vector<PendingText> pending_texts;

    /// A template, compiled once every name and var is known.
    TextId text(const Node& node, Permits permits = {});
    /// An id as a name: with spaces for underscores.
    TextId name_from(const std::string& id);

    VariableId add_internal_variable(const std::string& name, Type type, Value start = 0);
    /// The value of Type::text for a string.
    Value string_number(const std::string& text);
    void add_derived_rule(Rule rule, Spot spot);

    // Each of these throws a LoadError that suggests the nearest name.
    DefinitionId definition(const Node& node) const;
    TerrainId terrain(const Node& node) const;
    TerrainId terrain(const std::string& id, Spot spot) const;
    Location place(const Node& node) const;
    Location cell(MapId map, Point point, Spot spot) const;
    /// The same as place(), or for a region, its rooms and whole maps.
    std::vector<Location> places(const Node& node) const;
    /// The place whose coordinates are the key.
    Location cell(MapId map, const Node& key) const;

    /// A var's starting value: a number, true or false, a place, a direction or `{text: WORDS}`.
    std::pair<Type, Value> starting_value(const Node& node);
    /// Returns whether every one could be read.
    bool read_vars(const Node& node, Properties& properties, bool of_thing);

    /// Counts towards a limit, without which a few lines of inheritance could use any amount of memory.
    void count_inherited(DefinitionId child, std::size_t items);

    /// Calls `reader` for each entry of a map. An error in one does not stop the rest.
    void each_entry(const Node* map, const std::function<void(const Entry&)>& reader) const;
    void each_item(const Node& list, const std::function<void(const Node&)>& reader) const;
};

inline SourceLine line_of(Spot spot) {
    return {spot.file, spot.line};
}

template <class Container>
Words keys_of(const Container& map) {
    return {std::views::keys(map).begin(), std::views::keys(map).end()};
}

} // namespace frupal
