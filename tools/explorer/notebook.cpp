#include "explorer/notebook.hpp"

#include <algorithm>

namespace frupal::explorer {

bool answers_to(const std::string& name, const Need& need) {
    return name == need.name || name.ends_with(" " + need.name);
}

void Notebook::copy_from(const std::vector<Writing>& journal) {
    for (; copied_ < journal.size(); ++copied_) {
        note(journal[copied_]);
    }
    for (const Writing& writing : journal) {
        for (Clue& clue : clues_) {
            clue.caught_out |= writing.marked_false && clue.place == writing.place;
        }
    }
}

void Notebook::note(const Writing& writing) {
    if (const std::optional<Claim> claim = read_clue(writing.text)) {
        clues_.push_back({writing.place, *claim});
        if (briefing_.first_clue_is_true && clues_.size() == 1 && walking_distance(writing.place) <= 2) {
            western_border_ = clues_.back().western_border();
        }
        return;
    }
    const Notice notice = read_signpost(writing.text, fork_);
    if (notice.from_western_border) {
        western_border_ = writing.place.x - *notice.from_western_border;
    }
    // A signpost that is only passed on the way to another belongs to a different road.
    if (notice.legs.empty() || (!turnings_.empty() && turnings_.back() != writing.place)) {
        return;
    }
    if (notice.advertises) {
        add_need(*notice.advertises);
    }
    Point place = notice.from_last_signpost ? last_signpost_ : writing.place;
    turnings_ = {place};
    for (const Point leg : notice.legs) {
        place = place + leg;
        turnings_.push_back(place);
    }
    last_signpost_ = writing.place;
}

void Notebook::add_need(Need need) {
    if (std::ranges::none_of(needs(), [&](const Need& listed) { return answers_to(need.name, listed); })) {
        briefing_.needs.insert(briefing_.needs.begin(), std::move(need));
    }
}

void Notebook::cross_off(const std::string& name) {
    std::vector<Need>& needs = briefing_.needs;
    const auto last = needs.end() - 1;
    needs.erase(std::remove_if(needs.begin(), last, [&](const Need& need) { return answers_to(name, need); }),
                last);
}

std::optional<Point> Notebook::lead_to(const Need& need) const {
    // Honest clues agree about the border, and a liar is always wrong about it.
    const auto support = [&](const Clue& clue) {
        return std::ranges::count_if(clues_, [&](const Clue& other) {
            return !other.caught_out && other.western_border() == clue.western_border();
        });
    };
    const Clue* best = nullptr;
    for (const Clue& clue : clues_) {
        if (!clue.caught_out && answers_to(clue.claim.subject, need) &&
            western_border_.value_or(clue.western_border()) == clue.western_border() &&
            (best == nullptr || support(clue) > support(*best))) {
            best = &clue;
        }
    }
    return best != nullptr ? std::optional(best->place + best->claim.offset) : std::nullopt;
}

std::optional<Point> Notebook::turning() const {
    return turnings_.empty() ? std::nullopt : std::optional(turnings_.front());
}

} // namespace frupal::explorer
