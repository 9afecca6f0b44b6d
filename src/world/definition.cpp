#include "world/definition.hpp"

namespace frupal {

void Properties::set(PropertyId property, Value value) {
    for (auto& [id, old_value] : values_) {
        if (id == property) {
            old_value = value;
            return;
        }
    }
    values_.emplace_back(property, value);
}

Properties states_for(Position position) {
    Properties states;
    if (position == Position::worn) {
        states.set(property::worn, 1);
    } else if (position != Position::inside) {
        states.set(property::position, static_cast<Value>(position));
    }
    if (position == Position::part) {
        states.set(property::fixed, 1);
    }
    return states;
}

} // namespace frupal
