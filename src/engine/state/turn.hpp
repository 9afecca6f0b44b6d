#pragma once

#include "engine/state/event.hpp"
#include "engine/state/work.hpp"

namespace frupal {

class Tracer;

/// How an action, a rule or an effect came out.
enum class Outcome : std::uint8_t {
    done,
    /// It goes no further, and nor does the action that it is part of.
    refused,
    /// Nothing more happens in this turn: the game is over, or a question has to be answered first.
    halted
};

/// A turn being played: the one way in which mechanics and effects change the state and tell of it.
class Turn {
public:
    Turn(const World& world, State& state, Journal& journal, Listener* listener,
         DrawOracle* oracle = nullptr);

    const World& world() const { return *world_; }
    View view() { return {*world_, *state_, &work_}; }
    const Journal& journal() const { return *journal_; }
    RandomGenerator& random() { return random_; }
    void store_random_state();
    /// The food that a `drink` in this turn has been for, whatever actions that has led to.
    ThingId drink() const { return drink_; }
    void set_drink(ThingId food) { drink_ = food; }

    /// What the hero or another is pushing along, until it has gone through the way.
    ThingId load() const { return load_; }
    void set_load(ThingId thing) { load_ = thing; }
    /// Whose action is under way, and whether another took its place, so that its `after` rules do not run.
    struct Acting {
        ThingId actor;
        bool was_replaced = false;
    };
    Acting& acting() { return acting_; }

    /// A cell's terrain; none for any other place. Rules ask for the hero's many times in a turn, so the last
    /// answer is kept.
    TerrainId ground(Location cell) {
        if (!cell.is_cell()) {
            return {};
        }
        if (cell != known_ground_.first) {
            known_ground_ = {cell, view().terrain_id(cell)};
        }
        return known_ground_.second;
    }

    void set(Fact::Core which, Value value) {
        if (const Value old = state_->exchange(which, value); old != value) {
            journal_->push_back({Fact::core(which), old});
        }
    }
    /// For any fact but the core ones and terrain.
    void set(Fact fact, Value value);
    void set(ThingId thing, PropertyId property, bool value) {
        set(Fact::property(thing, property), value ? 1 : 0);
    }
    /// Changes a stat or a var, which kills if it leaves no stamina.
    Outcome assign(VariableId variable, Value value);
    /// The number of a string, which is added to the state if it is new.
    Value keep_string(std::string_view text);
    void change_terrain(const effect::ChangeTerrain& change);
    void move(ThingId thing, Location to);
    /// Puts the hero in or on a thing in the same place, or with none, back on the ground.
    void hold_hero_in(ThingId holder) { set(Fact::Core::holder, Location(holder).pack()); }
    /// From now on its price does not have to be paid.
    void own(ThingId thing);

    /// Spends stamina on a step or on work, which may kill.
    Outcome pay(Value cost, ThingId obstacle = {});
    /// Adds to the stamina or the money in any other way, which may kill too. A world may have neither.
    Outcome gain(VariableId stat, Value amount);
    Outcome end_game(Status status, TextId text, const Context& context);
    /// As a turn ends, in whatever way: the game is won if the world has a goal, and it holds.
    void settle_goal() {
        if (world_->solver_goal && holds_quietly(View(*world_, *state_), world_->solver_goal->condition)) {
            set(Fact::Core::status, static_cast<Value>(Status::won));
        }
    }

    void tell(const Event& event);
    /// May be null.
    Listener* listener() const { return listener_; }
    /// The listener, if it is one that traces; or else null.
    Tracer* tracer() const { return tracer_; }
    void mark_rules_in(std::vector<bool>* rules_run) { rules_run_ = rules_run; }
    void mark_as_run(RuleId rule) {
        if (rules_run_ != nullptr) {
            (*rules_run_)[rule.index()] = true;
        }
    }
    /// How many actions and arrivals are under way.
    int depth() const { return depth_; }
    void say(TextId text, const Context& context, Mood mood = Mood::plain);
    Outcome succeed(event::Reported report);
    Outcome refuse(event::Reported report);
    Outcome refuse(TextId text, const Context& context);
    /// Refuses with the verb's own reply.
    Outcome refuse(const Action& action);

    /// Stops the turn to ask the player, unless it is a rule that is acting.
    bool ask_for_tool(ThingId obstacle);
    ThingId undecided_obstacle() const { return undecided_obstacle_; }
    bool exhausted() const { return exhausted_; }
    bool unhandled() const { return unhandled_; }

    /// Counts against the limit on effects in a turn.
    void count_effect();
    Work work_done() const { return work_.done() + static_cast<Work>(effects_) * work_of_an_effect; }
    void charge(Work work) { work_.charge(work); }

    /// Marks a nested action or arrival, and throws a Fault if they are too deep.
    class Nesting {
    public:
        explicit Nesting(Turn& turn, bool by_rule = false);
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting();

    private:
        Turn* turn_;
        bool was_by_rule_;
    };

private:
    static constexpr Work work_of_an_effect = 100;

    Outcome check_stamina(ThingId obstacle);
    void charge_for_telling(const Event& event);

    const World* world_;
    State* state_;
    Journal* journal_;
    Listener* listener_;
    Tracer* tracer_;
    std::vector<bool>* rules_run_ = nullptr;
    RandomGenerator random_;
    std::pair<Location, TerrainId> known_ground_;
    ThingId drink_;
    ThingId load_;
    Acting acting_;
    ThingId undecided_obstacle_;
    int depth_ = 0;
    int effects_ = 0;
    WorkCounter work_{WorkCounter::PastLimit::throws_a_fault};
    bool by_rule_ = false;
    bool exhausted_ = false;
    bool unhandled_ = false;
};

} // namespace frupal
