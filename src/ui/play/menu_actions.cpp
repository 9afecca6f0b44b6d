#include "ui/play/menu_actions.hpp"

#include "draw/lines.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr int digits = 9;

/// The binding that does just what the offer does, or null.
const Binding* binding_for(const Offer& offer, const std::vector<Offer>& all, const Bindings& bindings) {
    if (offer.direction && offer.verb == verb::named("go")) {
        return bindings.for_command(go_command(*offer.direction));
    }
    if (std::ranges::count(all, offer.verb, &Offer::verb) > 1) {
        return nullptr;
    }
    return offer.verb == verb::named("buy") ? bindings.for_command("buy") : bindings.for_verb(offer.verb);
}

MenuAction action_for(const Offer& offer, const Binding* binding) {
    const bool goes = offer.direction && offer.verb == verb::named("go");
    return {binding != nullptr ? std::optional(binding->key) : std::nullopt, offer.command,
            goes ? std::string(id_of(*offer.direction)) : offer.command, offer.note, offer.cost};
}

} // namespace

MenuActions::MenuActions(View view, const Knowledge& knowledge, const Bindings& bindings) {
    if (view.status() != Status::playing) {
        return;
    }
    const std::vector<Offer> all = offers(view, knowledge);
    for (const Direction direction :
         {Direction::north, Direction::west, Direction::south, Direction::east, Direction::up,
          Direction::down, Direction::northwest, Direction::northeast, Direction::southwest,
          Direction::southeast, Direction::in, Direction::out}) {
        const auto offer = std::ranges::find_if(all, [&](const Offer& candidate) {
            return candidate.direction == direction && candidate.verb == verb::named("go");
        });
        const Binding* binding = bindings.for_command(go_command(direction));
        if (offer != all.end()) {
            rows_.push_back(action_for(*offer, binding));
        } else if (view.here().is_cell() && is_straight(direction) && binding != nullptr) {
            rows_.push_back({binding->key, binding->command, std::string(id_of(direction)),
                             Texts(view)("menu_blocked"_msg), std::nullopt, true});
        }
    }
    for (const Offer& offer : all) {
        if (!offer.direction || offer.verb != verb::named("go")) {
            rows_.push_back(action_for(offer, binding_for(offer, all, bindings)));
        }
    }
}

void MenuActions::turn_to_page(int page, int rows) {
    const auto numbered = static_cast<int>(
        std::ranges::count(rows_, false, [](const MenuAction& action) { return action.key.has_value(); }));
    const int room = rows - (count_of(rows_) - numbered);
    if (numbered <= std::clamp(room, 2, digits)) {
        return;
    }
    has_more_ = true;
    const int page_size = std::clamp(room - 1, 1, digits);
    const int shown = page % ((numbered + page_size - 1) / page_size);
    std::vector<MenuAction> kept;
    int index = 0;
    for (MenuAction& action : rows_) {
        if (action.key || index++ / page_size == shown) {
            kept.push_back(std::move(action));
        }
    }
    rows_ = std::move(kept);
}

const MenuAction* MenuActions::numbered(int number) const {
    for (const MenuAction& action : rows_) {
        if (!action.key && --number == 0) {
            return &action;
        }
    }
    return nullptr;
}

const MenuAction* MenuActions::with_key(Key key) const {
    const auto found = std::ranges::find(rows_, std::optional(key), &MenuAction::key);
    return found == rows_.end() ? nullptr : &*found;
}

} // namespace frupal
