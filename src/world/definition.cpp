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

} // namespace frupal
