#include "solve/push_puzzle.hpp"

#include "analysis/rule_parts.hpp"
#include "engine/state/turn.hpp"
#include "engine/state/ways.hpp"

#include <algorithm>

namespace frupal {
namespace {

class PuzzleReader {
public:
    using Cell = PushPuzzle::Cell;
    using Cells = PushPuzzle::Cells;

    explicit PuzzleReader(const Problem& problem) : problem_(problem), view_(problem.world, problem.start) {}

    std::optional<PushPuzzle> read() {
        if (!read_board()) {
            return std::nullopt;
        }
        for (const Cells& targets : possible_targets()) {
            if (wins_with(targets)) {
                puzzle_.targets = targets;
                return puzzle_;
            }
        }
        return std::nullopt;
    }

private:
    static constexpr std::size_t most_cells = 10'000;
    static constexpr std::size_t most_crates = 100;

    ThingId crate_in(Location place) const {
        const ThingId solid = solid_in(view_, place);
        return solid && view_.definition(solid).pushable ? solid : ThingId();
    }

    bool read_board() {
        for (std::size_t cell = 1; cell < places_.size() && cell <= most_cells; ++cell) {
            const Location place = places_[cell];
            if (const ThingId crate = crate_in(place)) {
                crates_.push_back(crate);
                puzzle_.crates.push_back(static_cast<Cell>(cell));
            }
            std::array<Cell, 4>& around = puzzle_.neighbours.emplace_back();
            for (std::size_t way = 0; way < around.size(); ++way) {
                const Location next = problem_.world.neighbour(place, straight_directions[way]);
                if (is_passable(view_, next, crate_in(next))) {
                    const auto [entry, is_new] = numbers_.emplace(next, static_cast<Cell>(places_.size()));
                    places_.insert(places_.end(), is_new ? 1 : 0, next);
                    around.at(way) = entry->second;
                }
            }
        }
        return places_.size() <= most_cells && !crates_.empty() && crates_.size() <= most_crates;
    }

    /// The smallest first.
    std::vector<Cells> possible_targets() const {
        std::map<std::variant<TerrainId, DefinitionId, std::monostate>, std::set<Cell>> groups;
        for (const auto& [place, cell] : numbers_) {
            groups[view_.terrain_id(place)].insert(cell);
            for (const ThingId thing : view_.contents(place)) {
                if (!view_.definition(thing).pushable) {
                    groups[view_.definition_id(thing)].insert(cell);
                }
            }
        }
        const auto note_cells = [&](const Expression& whole) {
            each_part(whole, [&](const Expression& part) {
                const auto named = numbers_.find(Location::unpack(part.value));
                if (part.op == Op::constant && part.type == Type::location && named != numbers_.end()) {
                    groups[std::monostate()].insert(named->second);
                }
            });
        };
        for (const Rule& rule : problem_.world.rules) {
            if (rule.condition) {
                note_cells(*rule.condition);
            }
            each_effect(rule.effects,
                        [&](const Effect& effect) { each_expression(problem_.world, effect, note_cells); });
        }
        std::vector<Cells> sets;
        sets.reserve(groups.size());
        for (const auto& [what, cells] : groups) {
            sets.emplace_back(cells.begin(), cells.end());
        }
        std::ranges::stable_sort(sets, {}, &Cells::size);
        return sets;
    }

    bool wins_with(const Cells& targets) const {
        // Crates that are on a target stay there, and so do any that are left over.
        Cells ends = puzzle_.crates;
        auto target = targets.begin();
        for (Cell& end : ends) {
            target = std::find_if(target, targets.end(), [&](Cell cell) {
                return !std::ranges::binary_search(puzzle_.crates, cell);
            });
            end = target != targets.end() && !std::ranges::binary_search(targets, end) ? *target++ : end;
        }
        for (std::size_t last = 0; last < ends.size() && problem_.budget.check(); ++last) {
            for (std::size_t way = 0; way < straight_directions.size(); ++way) {
                if (last_push_wins(ends, last, way)) {
                    return true;
                }
            }
        }
        return false;
    }

    bool last_push_wins(Cells cells, std::size_t last, std::size_t way) const {
        const Cell from = puzzle_.neighbours[cells[last]][PushPuzzle::reverse(way)];
        const Cell behind = puzzle_.neighbours[from][PushPuzzle::reverse(way)];
        if (behind == 0 || std::ranges::count(cells, from) + std::ranges::count(cells, behind) != 0) {
            return false;
        }
        cells[last] = from;
        State state = problem_.start;
        Journal journal;
        Turn arranging(problem_.world, state, journal, nullptr);
        arranging.set(Fact::Core::here, places_[behind].pack());
        for (std::size_t index = 0; index < cells.size(); ++index) {
            arranging.move(crates_[index], places_[cells[index]]);
        }
        step(problem_.world, state, go_action(straight_directions[way]), journal);
        return View(problem_.world, state).status() == Status::won;
    }

    const Problem& problem_;
    View view_;
    PushPuzzle puzzle_;
    /// By cell, and back again.
    std::vector<Location> places_{Location(), view_.here()};
    std::map<Location, Cell> numbers_{{view_.here(), 1}};
    /// In the order of their cells.
    Things crates_;
};

} // namespace

std::optional<PushPuzzle> find_push_puzzle(const Problem& problem) {
    const bool may_have_one =
        problem.world.features.shifting && View(problem.world, problem.start).here().is_cell();
    return may_have_one ? PuzzleReader(problem).read() : std::nullopt;
}

} // namespace frupal
