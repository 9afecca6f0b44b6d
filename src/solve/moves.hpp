#pragma once

#include "analysis/relevance.hpp"
#include "engine/action.hpp"
#include "engine/state/view.hpp"

namespace frupal {

/// How many of the things that a player could type are worth trying.
enum class Breadth : std::uint8_t {
    /// Those that usually make progress. This can find a win, but proves nothing.
    likely,
    /// Those, and putting things down.
    wider,
    /// One of every action that could help.
    helpful,
    /// One of every action that could help or harm.
    all
};

/// The move generator: lists the actions to try in a state, from the operators. The engine's questions about
/// which tool to use are left to the caller.
class MoveList {
public:
    MoveList(const World& world, const Relevance& relevance, Breadth breadth);

    /// Replaces the contents of `actions`. Without `steps`, it leaves out the steps between cells.
    void list(View view, bool steps, std::vector<Action>& actions) const;

    /// Whether the lists are sure to hold every number and every combination of words that could matter.
    bool is_complete() const { return complete_; }

private:
    /// The slots of one form of a verb, and what a rule wants in them.
    struct Shape {
        VerbId verb;
        bool noun = false;
        bool second = false;
        bool direction = false;
        bool number = false;
        bool topic = false;
        DefinitionId noun_kind;
        DefinitionId second_kind;
        std::optional<Direction> only_direction;
        /// Where the hero has to be; anywhere if empty.
        std::vector<Region> regions;

        auto operator<=>(const Shape&) const = default;
    };

    void add_shapes(VerbId verb, const Pattern* pattern, const std::vector<Region>& regions);
    /// Those of the rules that act, either for the hero or for others.
    void add_rule_shapes(bool for_others);
    /// Verbs that have no behaviour and that no rule names differ only in their slots, so one stands for all.
    void drop_idle_twins();
    void add_evasions(const Pattern& pattern);
    void gather_inputs();
    void gather_topics();
    void gather_keywords();
    bool is_worth_saying(VerbId verb, const std::string& topic) const;
    void list_answers(View view, std::vector<Action>& actions) const;
    /// What could be typed as a topic or an answer: `topics_`, and any strings that the game holds.
    Words lines_to_try(View view) const;
    void list_purposeful(View view, const Things& at_hand, std::vector<Action>& actions) const;
    void list_pushes(View view, Action action, std::vector<Action>& actions) const;
    void list_orders(View view, ThingId actor, std::vector<Action>& actions) const;
    void list_going(View view, bool steps, std::vector<Action>& actions) const;
    void list_handling(View view, ThingId thing, const Things& at_hand, std::vector<Action>& actions) const;
    void list_clearing(View view, VerbId verb, ThingId obstacle, std::vector<Action>& actions) const;
    /// Whether putting the thing down could be of any use.
    bool is_worth_releasing(View view, ThingId thing, Relevance::ThingRole role) const;
    void list_releasing(View view, const Operator& op, ThingId thing, const Things& at_hand,
                        std::vector<Action>& actions) const;
    bool is_worth_toggling(View view, const Operator& op, ThingId thing, Relevance::ThingRole role) const;
    void list_toggling(View view, const Operator& op, ThingId thing, const Things& at_hand,
                       std::vector<Action>& actions) const;
    void list_shape(View view, const Shape& shape, ThingId actor, const Things& at_hand,
                    std::vector<Action>& actions) const;
    void fill_in(View view, const Shape& shape, Action action, std::vector<Action>& actions) const;
    void add(Action action, std::vector<Action>& actions) const;
    Relevance::ThingRole role_of(View view, ThingId thing) const;
    /// Of identical things in one place, the oldest stands for all, unless a rule could tell them apart.
    Things without_twins(View view, const Things& things) const;
    bool stands_for(View view, ThingId older, ThingId thing) const;
    /// Another that is just like it and in the same place, or none.
    static ThingId twin_of(View view, ThingId thing);
    /// Whether doing in one turn what could be done in two makes a difference.
    bool counts_turns() const { return relevance_.time_matters || breadth_ == Breadth::all; }
    bool proves() const { return breadth_ >= Breadth::helpful; }

    const World& world_;
    const Relevance& relevance_;
    const Operators& operators_;
    Breadth breadth_;
    std::set<Shape> shapes_;
    /// Those that are tried as orders.
    std::set<Shape> orders_;
    std::vector<Value> numbers_;
    Words topics_;
    /// The nouns that the rules of each verb name; under no verb, those of the other rules.
    std::map<VerbId, std::set<std::string>> keywords_by_verb_;
    bool complete_ = true;
    /// The hands, or some holder, can be filled.
    bool room_is_limited_;
};

} // namespace frupal
