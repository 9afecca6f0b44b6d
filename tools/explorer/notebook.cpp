#include "explorer/notebook.hpp"

#include <algorithm>

namespace frupal::explorer {

bool answers_to(const std::string& name, const Need& need) {
    return name == need.name || name.ends_with(" " + need.name);
}

void Notebook::update(const Shown& shown) {
    for (; copied_ < shown.journal.size(); ++copied_) {
        note(shown.journal[copied_], shown.here.x - shown.from_western_border);
    }
    for (const Writing& writing : shown.journal) {
        std::erase_if(leads_,
                      [&](const Lead& lead) { return writing.marked_false && lead.place == writing.place; });
    }
    std::erase_if(leads_, [&](const Lead& lead) { return lead.goal == shown.here; });
    if (turning() == shown.here) {
        pass_turning();
    }
    for (const Item& item : shown.carried) {
        cross_off(item.name);
    }
    // Advice that was read far back, in the middle of another errand, belongs to a different road.
    constexpr int nearby = 10;
    if (advice_ && needs_.size() == 1 && walking_distance(advice_->place - shown.here) <= nearby) {
        add_need(advice_->need);
        advice_.reset();
    }
}

void Notebook::note(const Writing& writing, int western_border) {
    if (const std::optional<Claim> claim = read_clue(writing.text)) {
        const bool adds_up = writing.place.x - claim->from_western_border == western_border;
        if (habits_.trust == Trust::credulous || (habits_.trust == Trust::careful && adds_up)) {
            leads_.push_back({writing.place, writing.place + claim->offset, claim->subject});
        }
        return;
    }
    const Notice notice = read_signpost(writing.text, habits_.fork);
    if (notice.recommends) {
        advice_ = {writing.place, *notice.recommends};
    }
    // A signpost that is only passed on the way to another belongs to a different road.
    if (notice.legs.empty() || (!turnings_.empty() && turnings_.back() != writing.place)) {
        return;
    }
    if (notice.advertises) {
        add_need(*notice.advertises);
    }
    turnings_ = {writing.place};
    for (const Point leg : notice.legs) {
        turnings_.push_back(turnings_.back() + leg);
    }
}

void Notebook::add_need(Need need) {
    if (std::ranges::none_of(needs_, [&](const Need& listed) { return answers_to(need.name, listed); })) {
        needs_.insert(needs_.begin(), std::move(need));
    }
}

void Notebook::cross_off(const std::string& name) {
    const auto last = needs_.end() - 1;
    needs_.erase(
        std::remove_if(needs_.begin(), last, [&](const Need& need) { return answers_to(name, need); }), last);
}

std::optional<Point> Notebook::lead_to(const Need& need) const {
    const auto lead = std::find_if(leads_.rbegin(), leads_.rend(),
                                   [&](const Lead& one) { return answers_to(one.subject, need); });
    return lead != leads_.rend() ? std::optional(lead->goal) : std::nullopt;
}

std::optional<Point> Notebook::lead_to_treasure() const {
    const std::optional<Point> crown = lead_to({"crown"});
    return crown ? crown : lead_to({"hoard"});
}

std::optional<Point> Notebook::turning() const {
    return turnings_.empty() ? std::nullopt : std::optional(turnings_.front());
}

} // namespace frupal::explorer
