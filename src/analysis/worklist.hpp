#pragma once

#include "world/location.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <variant>
#include <vector>

namespace frupal {

/// A fact that has not been reached yet, and that a task may be waiting for.
struct Dependency {
    enum class Sort : std::uint8_t {
        met,
        moved,
        variable_set,
        property_set,
        terrain_reached,
        map_reached,
        place_reached,
        thing_reached,
        /// Any new vehicle or change of terrain.
        new_ground
    };

    Sort sort = Sort::new_ground;
    Value which = 0;

    auto operator<=>(const Dependency&) const = default;
};

/// Remembers which facts each task lacked, so that it is tried again only when one of them is reached.
class Worklist {
public:
    /// To run a rule or a verb, to leave a place, or to look inside a thing.
    using Task = std::variant<RuleId, VerbId, Location, ThingId>;

    void begin(Task task) { current_ = task; }

    /// Passes `is_met` on. If it is false, the task that was begun last waits for the need.
    bool ask(Dependency dependency, bool is_met) {
        if (!is_met) {
            if (std::vector<Task>& tasks = waiting_[dependency]; tasks.empty() || tasks.back() != current_) {
                tasks.push_back(current_);
            }
        }
        return is_met;
    }

    void fulfil(Dependency dependency) {
        if (const auto found = waiting_.find(dependency); found != waiting_.end()) {
            due_.insert(due_.end(), found->second.begin(), found->second.end());
            waiting_.erase(found);
        }
    }

    void add(Task task) { due_.push_back(task); }

    /// Each of them once.
    std::vector<Task> take_due() {
        std::sort(due_.begin(), due_.end());
        due_.erase(std::unique(due_.begin(), due_.end()), due_.end());
        return std::exchange(due_, {});
    }

    bool has_due() const { return !due_.empty(); }

private:
    Task current_;
    std::map<Dependency, std::vector<Task>> waiting_;
    std::vector<Task> due_;
};

} // namespace frupal
