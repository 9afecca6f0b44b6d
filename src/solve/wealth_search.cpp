#include "solve/fingerprint.hpp"
#include "solve/frontier.hpp"
#include "solve/goal_distance.hpp"
#include "solve/searches.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// How one round cuts the search down. Early rounds are narrow and quick.
struct Tactics {
    /// Walks tried from each place.
    std::size_t walks;
    /// Tools are bought only for obstacles with at least this many times the starting stamina as effort, in
    /// quarters.
    Value gate_quarters;
    /// Sums of money within this many percent of each other count as the same.
    Value money_percent;
    /// Try the shortest ways first, for a win that a person might play.
    bool thrifty = false;
};

constexpr auto tactics_by_round = std::to_array<Tactics>(
    {{16, 4, 100, true}, {200, 4, 40}, {12, 4, 100}, {40, 4, 15}, {24, 1, 40}, {400, 4, 8}, {60, 0, 20}});

class WealthSearch final : public Finder {
public:
    WealthSearch(const Problem& problem, int round)
        : problem_(problem),
          tactics_(tactics_by_round[static_cast<std::size_t>(round) % tactics_by_round.size()]),
          worth_buying_(find_gate_tools()),
          distance_(View(problem.world, problem.start), gate_effort(), problem.budget),
          expander_(problem, options()) {
        tactics_.money_percent = std::max<Value>(
            1, tactics_.money_percent >> (static_cast<std::size_t>(round) / tactics_by_round.size()));
    }

    std::optional<Plan> run(std::uint64_t allowance) override {
        constexpr std::size_t memory_overhead = 3;
        return frontier_.find_win(
            expander_, problem_.budget, allowance, memory_overhead,
            [this](const Expander::Successor& successor, NodeId parent) { consider(successor, parent); });
    }

    bool is_exhausted() const override { return frontier_.is_exhausted(); }
    Plan best_plan() override { return expander_.plan_to(frontier_.best(), std::nullopt); }
    Reach reach() const override { return reach_of(problem_, expander_); }

private:
    struct Note {
        /// The gates that have been passed, in any order.
        std::uint64_t gates = 0;
        std::int32_t gate_count = 0;
        std::int32_t moves = 0;
    };

    struct Best {
        Value stamina = 0;
        Value money = 0;
        NodeId node;
    };

    Value gate_effort() const {
        const VariableId stamina = problem_.world.hero.stamina;
        return stamina ? problem_.world.variables[stamina].start / 4 * tactics_.gate_quarters
                       : std::numeric_limits<Value>::max();
    }

    std::vector<bool> find_gate_tools() const {
        const World& world = problem_.world;
        std::vector<bool> is_gate(world.definitions.size());
        for (const Copy& copy : world.copies) {
            const Definition& definition = world.definitions[copy.definition];
            for (DefinitionId id = copy.definition;
                 id && definition.kind == Kind::obstacle && definition.effort >= gate_effort();
                 id = world.definitions[id].parent) {
                is_gate[id.index()] = true;
            }
        }
        std::vector<bool> worth_buying;
        for (const Definition& definition : world.definitions) {
            worth_buying.push_back(definition.kind != Kind::tool ||
                                   std::ranges::any_of(definition.removes,
                                                       [&](DefinitionId id) { return is_gate[id.index()]; }));
        }
        return worth_buying;
    }

    Expander::Options options() const {
        const View start(problem_.world, problem_.start);
        const auto matters = [&](ThingId thing) {
            const DefinitionId id = start.definition_id(thing);
            const Definition& definition = start.definition(thing);
            if (tactics_.thrifty && definition.kind == Kind::obstacle && definition.effort < gate_effort() &&
                !distance_.is_on_a_way(start.place_of(Location(thing)))) {
                return Walks::Role::barrier;
            }
            return problem_.relevance.things[id].useful && worth_buying_[id.index()] ? Walks::Role::stop
                                                                                     : Walks::Role::nothing;
        };
        return {
            .breadth = Breadth::likely,
            .codec = {false, problem_.relevance.stamina_is_monotone, problem_.relevance.money_is_monotone},
            .walks = Walks(start, matters, tactics_.walks, problem_.budget),
            .allows = [this](View view, const Action& action) {
                return !action.noun || worth_buying_[view.definition_id(action.noun).index()];
            }};
    }

    /// Groups sums of money into bands that widen geometrically.
    Value band_of(Value money) const {
        Value band = 0;
        for (Value edge = 10; edge <= money && edge < std::numeric_limits<Value>::max() / 200;
             edge += std::max<Value>(1, edge * tactics_.money_percent / 100)) {
            ++band;
        }
        return band;
    }

    void consider(const Expander::Successor& successor, NodeId parent) {
        const View view = successor.view;
        const Hero& hero = view.world().hero;
        const Value stamina = hero.stamina ? view.value(hero.stamina) : 0;
        const Value money = hero.money ? view.value(hero.money) : 0;
        Note note{notes_[parent.index()].gates, notes_[parent.index()].gate_count,
                  notes_[parent.index()].moves + 1 + (successor.walk != nullptr ? successor.walk->steps : 0)};
        for (const ToolChoice& choice : successor.action.tools) {
            if (choice.tool && view.definition(choice.obstacle).effort >= gate_effort()) {
                note.gates ^= Fingerprint().with(choice.obstacle.index()).value();
                ++note.gate_count;
            }
        }
        // Which meals have been eaten and which trees felled is left out: the richer way here stands for
        // both.
        const Things carried = view.contents(Location::hero());
        std::uint64_t kit = 0;
        for (const ThingId thing : carried) {
            kit += Fingerprint().with(view.definition_id(thing).index()).value();
        }
        const Fingerprint position = Fingerprint()
                                         .with(view.here().pack())
                                         .with(view.state().core(Fact::Core::holder))
                                         .with(kit)
                                         .with(note.gates)
                                         .with(view.here().is_room() ? view.state().facts().size() : 0);
        std::vector<Best>& front = fronts_.try_emplace(position, {}).first;
        const Value band = band_of(money);
        const auto dominates = [&](const Best& one) { return one.money >= band && one.stamina >= stamina; };
        if (std::ranges::any_of(front, dominates) || !expander_.add(successor, parent).is_new) {
            return;
        }
        const bool is_first = front.empty();
        std::erase_if(front, [&](const Best& one) {
            const bool dominated = one.money <= band && one.stamina <= stamina;
            if (dominated) {
                frontier_.close(one.node);
            }
            return dominated;
        });
        const NodeId node(notes_.size());
        front.push_back({stamina, band, node});
        notes_.push_back(note);
        constexpr Value plenty = Value{1} << 40;
        const Value wealth = std::min(stamina, plenty) + std::clamp<Value>(money, 0, plenty) / 2;
        const std::int64_t progress = 2 * std::int64_t{note.gate_count} + std::ssize(carried);
        const Value distance = distance_.from(view.here());
        const Value strength = std::min(stamina, plenty);
        if (tactics_.thrifty) {
            frontier_.add(0, {note.moves + 2 * distance - strength / 2 - 40 * progress}, node);
            return;
        }
        frontier_.add(0, {is_first ? 0 : 1, 3 * distance - strength}, node);
        frontier_.add(1, {-progress, -wealth}, node);
        frontier_.add(2, {-wealth}, node);
    }

    Problem problem_;
    Tactics tactics_;
    /// By definition.
    std::vector<bool> worth_buying_;
    GoalDistance distance_;
    Expander expander_;
    /// By node, starting with the root.
    std::vector<Note> notes_ = std::vector<Note>(1);
    Frontier frontier_{3};
    FingerprintMap<std::vector<Best>> fronts_;
};

} // namespace

std::unique_ptr<Finder> make_wealth_search(const Problem& problem) {
    constexpr int patience = 3 * tactics_by_round.size();
    return with_restarts(problem, patience,
                         [problem](int round) { return std::make_unique<WealthSearch>(problem, round); });
}

} // namespace frupal
