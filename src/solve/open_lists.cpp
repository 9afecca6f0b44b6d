#include "solve/open_lists.hpp"

namespace frupal {

OpenLists::OpenLists(std::vector<Order> orders, std::size_t atoms)
    : orders_(std::move(orders)), by_atom_(atoms), aims_(atoms) {}

void OpenLists::add(PlannerNode node, std::span<const relaxed::Option> options, Merit merit) {
    // Far more states offer an atom than can ever be tried.
    constexpr std::size_t plenty = 200;
    const int staleness = merit.is_stale ? 1 : 0;
    tries_.add({std::vector<bool>(options.size()), static_cast<std::uint32_t>(std::ranges::count(
                                                       options, true, &relaxed::Option::is_preferred))});
    const auto push = [&](Order order, std::array<int, 3> rank) {
        if (has(order)) {
            queue(order).push({rank, {node}});
        }
    };
    push(Order::preferred, {merit.estimate, staleness, merit.tie_break});
    push(Order::progress, {merit.shortfall, merit.estimate, merit.tie_break});
    push(Order::novelty, {staleness, merit.estimate, merit.tie_break});
    whole_states_.push({{staleness, merit.estimate, merit.tie_break}, {node}});
    for (std::uint32_t option = 0; has(Order::target) && option < options.size(); ++option) {
        const std::uint32_t atom = options[option].leg.target.index();
        Queue& offers = by_atom_[atom];
        const Entry offer{{merit.estimate, merit.tie_break}, {node, option}};
        if (offers.empty()) {
            queue(Order::target).push({{aims_[atom]}, {PlannerNode(atom)}});
        }
        if (offers.size() < plenty || !(offer < offers.top())) {
            offers.push(offer);
        }
    }
}

void OpenLists::add_option(PlannerNode node) {
    tries_[node].is_tried.push_back(false);
}

std::optional<Choice> OpenLists::take() {
    std::optional<Choice> choice = boost_ > 0 ? take_in(Order::preferred) : std::nullopt;
    boost_ = choice ? boost_ - 1 : 0;
    for (std::size_t tried = 0; !choice && tried < orders_.size(); ++tried) {
        const Order order = orders_[turn_++ % orders_.size()];
        choice = order == Order::target ? take_by_target() : take_in(order);
    }
    if (choice) {
        tries_[choice->node].is_tried[choice->option] = true;
    }
    return choice;
}

std::optional<Choice> OpenLists::take_in(Order order) {
    for (Queue& nodes = queue(order); !nodes.empty(); nodes.pop()) {
        const PlannerNode node = nodes.top().choice.node;
        Tries& tries = tries_[node];
        while (tries.next < tries.is_tried.size() && tries.is_tried[tries.next]) {
            ++tries.next;
        }
        if (tries.next < (order == Order::preferred ? tries.preferred : tries.is_tried.size())) {
            return Choice{node, tries.next};
        }
    }
    return std::nullopt;
}

std::optional<Choice> OpenLists::take_by_target() {
    Queue& atoms = queue(Order::target);
    while (!atoms.empty()) {
        const std::uint32_t atom = atoms.top().choice.node.index();
        atoms.pop();
        for (Queue& offers = by_atom_[atom]; !offers.empty();) {
            const Choice choice = offers.top().choice;
            offers.pop();
            if (!tries_[choice.node].is_tried[choice.option]) {
                ++aims_[atom];
                if (!offers.empty()) {
                    atoms.push({{aims_[atom]}, {PlannerNode(atom)}});
                }
                return choice;
            }
        }
    }
    return std::nullopt;
}

PlannerNode OpenLists::take_whole_state() {
    if (whole_states_.empty()) {
        return {};
    }
    const PlannerNode node = whole_states_.top().choice.node;
    whole_states_.pop();
    return node;
}

} // namespace frupal
