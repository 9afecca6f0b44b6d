#include "solve/itinerary.hpp"

#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "solve/replay.hpp"

#include <algorithm>

namespace frupal::map_search {

bool Traveller::can_play(View view, const Action& action) {
    // Most lie underfoot, which is quicker to see.
    const bool is_underfoot = action.noun && !action.second && !action.actor &&
                              action.noun.index() < view.thing_count() && view.here().is_cell() &&
                              view.location(action.noun) == view.here() && !view.hero_holder();
    return is_underfoot ? !must_answer(view) : can_type(view, action);
}

void Traveller::go_back(Mark to) {
    state_->undo(std::span(journal_).subspan(to.changes));
    journal_.erase(journal_.begin() + static_cast<std::ptrdiff_t>(to.changes), journal_.end());
    if (record_) {
        record_->resize(record_->size() - static_cast<std::size_t>(moves_ - to.moves));
    }
    moves_ = to.moves;
}

bool Traveller::act(Action action, DefinitionId tool) {
    constexpr std::uint64_t work_of_a_plain_turn = 20;
    const View view(problem_.world, *state_);
    std::vector<bool>* rules_run = problem_.achieved != nullptr ? &problem_.achieved->rules : nullptr;
    StepResult result = step(problem_.world, *state_, action, journal_, nullptr, nullptr, rules_run);
    while (result.obstacle) {
        // A tool that opens a gate is kept for that.
        const bool is_gate = survey_.is_key(view, result.obstacle);
        const Things tools = fitting_tools(view, result.obstacle);
        const auto chosen = std::ranges::find_if(tools, [&](ThingId one) {
            return is_gate ? view.definition_id(one) == tool : !survey_.is_key(view, one);
        });
        action.tools.push_back({result.obstacle, chosen != tools.end() ? *chosen : ThingId()});
        result = step(problem_.world, *state_, action, journal_, nullptr, nullptr, rules_run);
    }
    if (problem_.achieved != nullptr) {
        problem_.achieved->note(view);
    }
    ++moves_;
    work_ += work_of_a_plain_turn + result.work;
    exhausted_ = result.exhausted;
    if (record_) {
        record_->push_back(std::move(action));
    }
    return !result.fault && !view.has_failed();
}

bool Traveller::take_step(const Leg& leg, std::size_t index) {
    const View view(problem_.world, *state_);
    const Location from = view.here();
    return !must_answer(view) && act(go_action(straight_directions[leg.route->ways[index]]), leg.tool) &&
           (view.here() != from || view.status() == Status::won);
}

/// Where no rule matters, a step over empty ground only costs stamina.
Traveller::Result Traveller::skip_along(const Leg& leg, const Routes::Ground& ground) {
    const View view(problem_.world, *state_);
    const VariableId stamina = problem_.world.hero.stamina;
    std::size_t cell = leg.route->from;
    Value unpaid = 0;
    for (std::size_t index = 0; index < leg.route->ways.size() && view.status() == Status::playing; ++index) {
        const std::size_t from = std::exchange(cell, survey_.grid.beside(cell, leg.route->ways[index]));
        if (cell != leg.route->to && !survey_.cells[cell].is_eventful &&
            ground.costs[cell] != Routes::Ground::blocked) {
            unpaid += ground.costs[cell];
            ++moves_;
            continue;
        }
        state_->exchange(Fact::Core::here, survey_.grid.cell_at(from).pack());
        if (unpaid > 0) {
            Change change{Fact::variable(stamina), view.value(stamina) - std::exchange(unpaid, 0)};
            if (*change.value <= 0) {
                return Result::failed_on_the_way;
            }
            state_->exchange(change);
        }
        if (!take_step(leg, index)) {
            return cell == leg.route->to ? Result::failed_at_the_end : Result::failed_on_the_way;
        }
    }
    return Result::arrived;
}

bool Traveller::wait_and_retry(const Leg& leg, std::size_t failed, std::size_t back) {
    constexpr std::size_t longest_wait = 250;
    const View view(problem_.world, *state_);
    const std::size_t first = failed - std::min(failed, back);
    go_back(marks_[first]);
    const Location place = view.here();
    const Mark before = mark();
    for (std::size_t waited = 1, next_try = 1;
         waited <= longest_wait && act({problem_.relevance.operators.waiting}) && view.here() == place;
         ++waited) {
        if (waited < next_try) {
            continue;
        }
        next_try += back == 0 ? 1 : 1 + waited / 4;
        const Mark after = mark();
        std::vector<Mark> marks;
        for (bool moved = true; moved; moved = take_step(leg, first + marks.size() - 1)) {
            if (first + marks.size() > failed) {
                std::ranges::copy(marks, marks_.begin() + static_cast<std::ptrdiff_t>(first));
                return true;
            }
            marks.push_back(mark());
        }
        go_back(after);
    }
    go_back(before);
    return false;
}

Traveller::Result Traveller::walk_along(const Leg& leg) {
    const View view(problem_.world, *state_);
    std::size_t cell = leg.route->from;
    marks_.clear();
    for (std::size_t index = 0; index < leg.route->ways.size(); ++index) {
        cell = survey_.grid.beside(cell, leg.route->ways[index]);
        marks_.push_back(mark());
        if (!take_step(leg, index)) {
            const Result failure =
                cell == leg.route->to ? Result::failed_at_the_end : Result::failed_on_the_way;
            const bool is_alive = view.status() == Status::playing;
            if (!leg.is_patient || exhausted_) {
                return is_alive && survey_.cells[cell].is_ruled ? Result::turned_back : failure;
            }
            // Where waiting on the spot is no help, it may be to set out later.
            const bool looks_back = !is_alive || survey_.cells[cell].is_tidal;
            const auto helps = [&](std::size_t back) {
                return (back == 0 || (looks_back && back / 4 < index + 1)) &&
                       wait_and_retry(leg, index, back);
            };
            if (std::ranges::none_of(std::to_array<std::size_t>({0, 3, 12, 48}), helps)) {
                return failure;
            }
        }
        if (view.status() == Status::won || view.here() != survey_.grid.cell_at(cell) || must_answer(view)) {
            break;
        }
    }
    return Result::arrived;
}

Traveller::Result Traveller::play(const Leg& leg, Routes::GroundId ground, State& state) {
    const View view(problem_.world, state);
    state_ = &state;
    journal_.clear();
    moves_ = 0;
    if (leg.route != nullptr) {
        routes_.ways_of(*leg.route);
        const Result result =
            problem_.relevance.plain_walking && !record_ ? skip_along(leg, routes_[ground]) : walk_along(leg);
        if (result != Result::arrived || view.here() != survey_.grid.cell_at(leg.route->to)) {
            return result;
        }
    }
    for (int count = 0; leg.action != nullptr && count < leg.repeats && view.status() == Status::playing;
         ++count) {
        // A shortened itinerary may name a thing that is no longer there.
        if (!can_play(view, *leg.action) || !act(*leg.action, leg.tool)) {
            return Result::failed_at_the_end;
        }
    }
    return Result::arrived;
}

bool Traveller::wins(std::vector<Leg>& legs, std::vector<Stage>& stages, int most_moves) {
    Stage stage = stages.back();
    const View view(problem_.world, stage.state);
    std::vector<Leg> played;
    for (Leg leg : legs) {
        const Routes::GroundId ground = routes_.ground_of(view);
        if (leg.route != nullptr && !view.here().is_cell()) {
            return false;
        }
        const std::size_t here = leg.route != nullptr ? survey_.grid.index_of(view.here()) : 0;
        if (leg.route != nullptr && leg.route->from != here) {
            leg.route =
                routes_.between(ground, here, leg.route->to, leg.route->gait, most_moves - stage.moves);
            if (leg.route == nullptr) {
                return false;
            }
        }
        if (has_failed(play(leg, ground, stage.state)) || stage.moves + moves_ >= most_moves) {
            return false;
        }
        stage.moves += moves_;
        played.push_back(leg);
        stages.push_back(stage);
        if (view.status() == Status::won) {
            legs = std::move(played);
            return true;
        }
    }
    return false;
}

/// Other ways to go on from before the leg at `index`.
std::vector<std::vector<Leg>> Traveller::variations(const std::vector<Leg>& legs, std::size_t index,
                                                    const State& state) {
    constexpr std::size_t longest_cut = 4;
    const View view(problem_.world, state);
    const std::span<const Leg> rest = std::span(legs).subspan(index);
    std::vector<std::vector<Leg>> all;
    for (std::size_t cut = std::min(3 * longest_cut, rest.size() - 1); cut > 0; --cut) {
        all.emplace_back(rest.begin() + static_cast<std::ptrdiff_t>(cut), rest.end());
    }
    const Route* route = rest.front().route;
    if (route == nullptr) {
        return all;
    }
    const Routes::GroundId ground = routes_.ground_of(view);
    const auto apart = [&](std::size_t one, std::size_t other) {
        return walking_distance(survey_.grid.cell_at(one).point() - survey_.grid.cell_at(other).point());
    };
    if (route->steps > apart(route->from, route->to)) {
        Route* direct = routes_.between(ground, route->from, route->to, Gait::direct, route->steps);
        if (direct != nullptr && direct->steps < route->steps) {
            all.emplace_back(rest.begin(), rest.end()).front().route = direct;
        }
    }
    if (rest.front().action != nullptr) {
        all.emplace_back(rest.begin(), rest.end()).front().action = nullptr;
    }
    // The same stops in another order.
    for (std::size_t last = 1; last <= longest_cut && last + 1 < rest.size() && rest[last].route != nullptr &&
                               rest[last + 1].route != nullptr;
         ++last) {
        const Route& after = *rest[last + 1].route;
        if (apart(route->from, after.from) + apart(route->to, after.to) < route->steps + after.steps) {
            std::ranges::reverse(std::span(all.emplace_back(rest.begin(), rest.end())).first(last + 1));
        }
    }
    return all;
}

std::vector<Leg> Traveller::shortened(std::vector<Leg> legs) {
    const std::uint64_t end = work_ + work_for_shortening;
    std::vector<Stage> stages{{problem_.start}};
    if (!wins(legs, stages, std::numeric_limits<int>::max() / 4)) {
        return legs;
    }
    for (int before = 0; std::exchange(before, stages.back().moves) != stages.back().moves;) {
        for (std::size_t index = legs.size(); index-- > 0 && work_ < end && problem_.budget.check();) {
            for (std::vector<Leg>& rest : variations(legs, index, stages[index].state)) {
                std::vector<Stage> later{stages[index]};
                if (wins(rest, later, stages.back().moves)) {
                    legs.resize(index);
                    legs.insert(legs.end(), rest.begin(), rest.end());
                    stages.resize(index);
                    std::ranges::move(later, std::back_inserter(stages));
                    break;
                }
            }
        }
    }
    return legs;
}

Plan Traveller::plan_of(std::span<const Leg> legs) {
    State state = problem_.start;
    record_.emplace();
    for (const Leg& leg : legs) {
        play(leg, {}, state);
    }
    return *std::exchange(record_, std::nullopt);
}

} // namespace frupal::map_search
