#include "solve/fingerprint.hpp"
#include "solve/frontier.hpp"
#include "solve/searches.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// A state, split into what the player has brought about and what changes by itself.
struct Features {
    std::vector<std::uint64_t> atoms;
    std::vector<std::uint64_t> clocks;
    /// Of the atoms and the hero's place together.
    Fingerprint situation;
};

class NoveltySearch final : public Finder {
public:
    NoveltySearch(const Problem& problem, int round)
        : problem_(problem), round_(round),
          expander_(
              problem,
              {.breadth = round % 4 == 0 ? Breadth::likely : Breadth::wider,
               .codec = {true, problem.relevance.stamina_is_monotone, problem.relevance.money_is_monotone},
               .allows = [round, &operators = problem.relevance.operators](View, const Action& action) {
                   // Every thing put down somewhere else is a new state, so that is left to
                   // the widest rounds.
                   return round % 4 != 1 || !operators.is(action.verb, OperatorForm::release);
               }}) {}

    std::optional<Plan> run(std::uint64_t allowance) override {
        constexpr std::size_t memory_overhead = 4;
        return frontier_.find_win(
            expander_, problem_.budget, allowance, memory_overhead,
            [this](const Expander::Successor& successor, NodeId parent) { consider(successor, parent); });
    }

    bool is_exhausted() const override { return frontier_.is_exhausted(); }
    Plan best_plan() override { return expander_.plan_to(frontier_.best(), std::nullopt); }
    Reach reach() const override { return reach_of(problem_, expander_); }

private:
    struct Note {
        std::int32_t depth = 0;
        /// How many moves on the way here did something that had never been done.
        std::int32_t firsts = 0;
    };

    bool is_clock(View view, Fact fact) const {
        const Relevance& relevance = problem_.relevance;
        switch (fact.sort()) {
        case Fact::Sort::variable:
            return relevance.variables[VariableId(fact.subject())].ticks ||
                   VariableId(fact.subject()) == view.world().hero.stamina;
        case Fact::Sort::thing_property:
        case Fact::Sort::room_property: return relevance.properties[PropertyId(fact.detail())].ticks;
        case Fact::Sort::thing_location:
            return relevance.things[view.definition_id(ThingId(fact.subject()))].drifts &&
                   view.location(ThingId(fact.subject())).is_place();
        default: return false;
        }
    }

    void describe(View view) {
        features_.atoms.clear();
        features_.clocks.clear();
        features_.situation = Fingerprint().with(view.here().pack());
        // The terrain, and what the hero is in or on.
        Fingerprint ground = Fingerprint().with(view.state().core(Fact::Core::holder));
        expander_.codec().each_kept_fact(view, [&](Fact fact, Value value) {
            if (fact.sort() == Fact::Sort::terrain) {
                ground = ground.with(fact.bits()).with(value);
                return;
            }
            const std::uint64_t atom = Fingerprint().with(fact.bits()).with(value).value();
            const bool ticks = is_clock(view, fact);
            (ticks ? features_.clocks : features_.atoms).push_back(atom);
            features_.situation = ticks ? features_.situation : features_.situation.with(atom);
        });
        features_.situation = features_.situation.with(ground.value());
        const Relevance& relevance = problem_.relevance;
        const Value random_buckets = Value{8} << std::min(round_, 20);
        const auto add_clock = [this](bool applies, int which, Value value) {
            if (applies) {
                features_.clocks.push_back(Fingerprint().with(which).with(value).value());
            }
        };
        add_clock(relevance.previous, 0, view.previous().pack());
        add_clock(relevance.turn.relevant, 1, relevance.turn.canonical(view.turn()));
        add_clock(relevance.luck, 2, (view.state().core(Fact::Core::luck) >> 32) % random_buckets);
    }

    bool is_first(Fingerprint what) { return seen_.try_emplace(what, {}).second; }

    /// 0 if the atoms or the place are new in themselves, 1 if some pair of them is, and otherwise 2.
    int novelty(Location here) {
        const Fingerprint place = Fingerprint().with(here.pack());
        int result = is_first(place.with(0)) ? 0 : 2;
        for (const std::uint64_t atom : features_.atoms) {
            result = std::min(result, is_first(place.with(atom)) ? 1 : 2);
        }
        return result;
    }

    void consider(const Expander::Successor& successor, NodeId parent) {
        const View view = successor.view;
        describe(view);
        const VariableId stamina = view.world().hero.stamina;
        const Value strength = stamina ? view.value(stamina) : 0;
        const auto [best, is_new] = strongest_.try_emplace(features_.situation, strength);
        const bool stronger = !is_new && strength > best;
        best = std::max(best, strength);
        bool new_moment = false;
        for (const std::uint64_t clock : features_.clocks) {
            new_moment = is_first(features_.situation.with(clock)) || new_moment;
        }
        if ((!is_new && !stronger && !new_moment) || !expander_.add(successor, parent).is_new) {
            return;
        }
        bool has_new_atom = false;
        for (const std::uint64_t atom : is_new ? std::span(features_.atoms) : std::span<std::uint64_t>()) {
            has_new_atom = is_first(Fingerprint().with(atom)) || has_new_atom;
        }
        const int rank = is_new ? std::min(has_new_atom ? 0 : 2, novelty(view.here())) : 3;
        const Note note{notes_[parent.index()].depth + 1,
                        notes_[parent.index()].firsts + (has_new_atom ? 1 : 0)};
        const NodeId node(notes_.size());
        const auto atoms = static_cast<std::int64_t>(features_.atoms.size());
        notes_.push_back(note);
        // One queue prefers the states with most progress, and the other the most novel.
        frontier_.add(0, {-(round_ % 2 == 0 ? atoms : note.firsts), is_new || stronger ? 0 : 1, note.depth},
                      node);
        frontier_.add(1, {rank, -(round_ % 2 == 0 ? note.firsts : atoms), note.depth}, node);
    }

    Problem problem_;
    int round_;
    Expander expander_;
    Features features_;
    /// By node, starting with the root.
    std::vector<Note> notes_ = std::vector<Note>(1);
    Frontier frontier_{2};
    FingerprintMap<std::monostate> seen_;
    /// The most stamina that each situation has been met with.
    FingerprintMap<Value> strongest_;
};

} // namespace

std::unique_ptr<Finder> make_novelty_search(const Problem& problem) {
    // Later rounds differ only in order, and in how much luck they wait for.
    const int patience = problem.relevance.luck ? 20 : 4;
    return with_restarts(problem, patience,
                         [problem](int round) { return std::make_unique<NoveltySearch>(problem, round); });
}

} // namespace frupal
