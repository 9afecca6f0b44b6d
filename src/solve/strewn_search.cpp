#include "solve/strewn_search.hpp"

#include <algorithm>
#include <ranges>

namespace frupal {
namespace {

void place(View view, State& state, ThingId thing, Location location) {
    const Fact fact = Fact::location(thing);
    Change change{fact, location.pack() != view.starting_value(fact) ? std::optional(location.pack())
                                                                     : std::nullopt};
    state.exchange(change);
}

} // namespace

StrewnSearch::StrewnSearch(const Problem& problem)
    : problem_(problem), loose_(find_loose_things(View(problem.world, problem.start), problem.relevance)),
      expander_(problem, {.breadth = Breadth::all, .allows = [this](View /*view*/, const Action& action) {
                              return std::ranges::all_of(named_, [&](ThingId thing) {
                                  return thing == action.noun || thing == action.second;
                              });
                          }}) {
    loose_.things.resize(std::min<std::size_t>(loose_.things.size(), std::numeric_limits<Subset>::digits));
    const std::size_t rooms = problem.world.rooms.size();
    if (loose_.things.empty() || rooms == 0 || rooms > most_rooms || problem.relevance.luck) {
        status_ = Status::no_proof;
        return;
    }
    nodes_.push_back({.is_winnable = true});
    node_for(problem.start);
}

std::uint32_t StrewnSearch::node_for(State state) {
    const View view(problem_.world, state);
    std::vector<std::pair<std::size_t, RoomId>> lying;
    for (std::size_t loose = 0; loose < loose_.things.size(); ++loose) {
        const ThingId thing = loose_.things[loose];
        const Location location = view.location(thing);
        if (location.is_room() && location != limbo() && view.contents(Location(thing)).empty()) {
            lying.emplace_back(loose, location.room());
            place(view, state, thing, limbo());
        }
    }
    const NodeId id = expander_.add({view, 0, {}, nullptr}, {}).node;
    numbers_.resize(expander_.tree().size());
    std::uint32_t& number = numbers_[id.index()];
    if (number == 0) {
        number = static_cast<std::uint32_t>(nodes_.size());
        const std::vector<Rooms> none(loose_.things.size());
        nodes_.push_back(
            {.state = id, .here = view.here().room(), .rooms = none, .safe_rooms = none, .is_waiting = true});
        waiting_.push_back(number);
    }
    for (const auto& [loose, room] : lying) {
        widen(number, loose, Rooms().set(room.index()));
    }
    return number;
}

void StrewnSearch::widen(std::uint32_t node, std::size_t loose, const Rooms& rooms) {
    Rooms& known = nodes_[node].rooms[loose];
    if ((rooms & ~known).any()) {
        known |= rooms;
        if (!std::exchange(nodes_[node].is_waiting, true)) {
            waiting_.push_back(node);
        }
    }
}

bool StrewnSearch::is_doubtful(View before, const Expander::Successor& successor) const {
    const View after = successor.view;
    return std::ranges::any_of(loose_.spent_by_name, [&](DefinitionId kind) {
        const Things gone = after.copies(kind, [&](ThingId thing) {
            return after.location(thing) == Location::nowhere() &&
                   (thing.index() >= before.thing_count() || before.location(thing) != Location::nowhere());
        });
        if (gone.empty() ||
            before.copies(kind, [&](ThingId thing) { return before.location(thing) == limbo(); }).empty()) {
            return false;
        }
        State state = before.state();
        Journal journal;
        step(problem_.world, state, successor.action, journal);
        // A name means a copy on the ground only if the hero has none.
        const auto was_held_throughout = [&](ThingId thing) {
            return before.held(thing) && std::ranges::count(journal, Fact::location(thing), &Change::fact) ==
                                             std::ranges::count(gone, thing);
        };
        return !std::ranges::all_of(gone, was_held_throughout) &&
               std::ranges::none_of(before.copies(kind), [&](ThingId thing) {
                   return after.held(thing) && was_held_throughout(thing);
               });
    });
}

void StrewnSearch::expand(std::uint32_t node, Subset named) {
    State state = expander_.state_of(nodes_[node].state);
    const View before(problem_.world, state);
    named_.clear();
    for (std::size_t loose = 0; loose < loose_.things.size(); ++loose) {
        if ((named >> loose & 1U) != 0) {
            named_.push_back(loose_.things[loose]);
            place(before, state, loose_.things[loose], before.here());
        }
    }
    const bool whole = expander_.expand(
        expander_.add({before, 0, {}, nullptr}, {}).node, [&](const Expander::Successor& successor) {
            if (is_doubtful(before, successor)) {
                return false;
            }
            Edge edge{successor.view.status() == frupal::Status::won ? 0 : node_for(successor.view.state()),
                      named};
            for (std::size_t loose = 0; loose < loose_.things.size() && edge.to != 0; ++loose) {
                edge.untouched |=
                    successor.view.location(loose_.things[loose]) == limbo() ? Subset{1} << loose : 0;
            }
            if (edge.to != node && std::ranges::count(nodes_[node].edges, edge) == 0) {
                nodes_[node].edges.push_back(edge);
                ++edges_;
            }
            return true;
        });
    status_ = whole ? status_ : Status::no_proof;
}

void StrewnSearch::visit(std::uint32_t number) {
    Node& node = nodes_[number];
    node.is_waiting = false;
    if (!node.tried) {
        node.tried = 0;
        expand(number, 0);
    }
    Subset tried = node.tried.value_or(0);
    for (std::size_t loose = 0; loose < loose_.things.size() && node.here; ++loose) {
        const Subset one = Subset{1} << loose;
        if ((tried & one) == 0 && node.rooms[loose][node.here.index()]) {
            expand(number, one);
            // An action names two things at most.
            for (Subset others = tried; others != 0; others &= others - 1) {
                expand(number, one | (others & (0 - others)));
            }
            tried |= one;
        }
    }
    node.tried = tried;
    for (const Edge& edge : node.edges) {
        for (std::size_t loose = 0; loose < loose_.things.size(); ++loose) {
            if ((edge.untouched >> loose & 1U) != 0) {
                widen(edge.to, loose, node.rooms[loose]);
            }
        }
    }
}

bool StrewnSearch::judge(Node& node) {
    const std::vector<Rooms> known = node.safe_rooms;
    for (const Edge& edge : node.edges) {
        const Node& next = nodes_[edge.to];
        node.is_winnable |= edge.named == 0 && next.is_winnable;
        for (std::size_t loose = 0; loose < loose_.things.size(); ++loose) {
            if (edge.named == Subset{1} << loose && next.is_winnable) {
                node.safe_rooms[loose].set(node.here.index());
            } else if (edge.named == 0 && (edge.untouched >> loose & 1U) != 0) {
                node.safe_rooms[loose] |= next.safe_rooms[loose];
            }
        }
    }
    for (std::size_t loose = 0; loose < loose_.things.size(); ++loose) {
        node.is_winnable |= node.rooms[loose].any() && (node.rooms[loose] & ~node.safe_rooms[loose]).none();
    }
    return node.is_winnable || node.safe_rooms != known;
}

StrewnSearch::Status StrewnSearch::conclude() {
    for (bool learnt = true; learnt && problem_.budget.check();) {
        learnt = false;
        for (auto node = nodes_.rbegin(); node != nodes_.rend() && problem_.budget.has_time(); ++node) {
            learnt = (!node->is_winnable && judge(*node)) || learnt;
        }
    }
    const bool is_proved = std::ranges::all_of(nodes_, &Node::is_winnable) &&
                           expander_.gap() == Obstruction::none && !expander_.overflowed();
    return is_proved ? Status::no_dead_end : Status::no_proof;
}

StrewnSearch::Status StrewnSearch::run(std::uint64_t allowance) {
    const std::uint64_t end = problem_.budget.states() + allowance;
    const std::size_t node_bytes = sizeof(Node) + 2 * loose_.things.size() * sizeof(Rooms);
    while (status_ == Status::unfinished && problem_.budget.states() < end && problem_.budget.tick()) {
        if (waiting_.empty()) {
            status_ = conclude();
        } else if (!problem_.budget.fits(expander_.bytes() + nodes_.size() * node_bytes +
                                         2 * edges_ * sizeof(Edge))) {
            status_ = Status::no_proof;
        } else {
            const std::uint32_t node = waiting_.front();
            waiting_.pop_front();
            visit(node);
        }
    }
    return status_;
}

} // namespace frupal
