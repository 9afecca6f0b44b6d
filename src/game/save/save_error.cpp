#include "game/save/save_error.hpp"

#include "engine/step.hpp"
#include "load/load.hpp"

namespace frupal {
namespace {

std::string standard_cause(MessageId id, const std::string& detail) {
    static const auto world =
        load_world_text("{format: 1, title: T, hero: {start: a}, rooms: {a: {}}}").world;
    const State start = initial_state(*world, 0);
    return Wording(View(*world, start)).message(id, {}, {{"detail", detail}});
}

} // namespace

SaveError::SaveError(MessageId id, const std::string& detail)
    : std::runtime_error(standard_cause(id, detail)), id_(id), detail_(detail) {}

} // namespace frupal
