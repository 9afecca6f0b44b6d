#include "game/save/save_error.hpp"

#include "load/yaml/built_in.hpp"

namespace frupal {
namespace {

/// There may be no world yet to expand a message in, and the standard ones need only their {detail}.
std::string standard_cause(MessageId id, const std::string& detail) {
    Problems problems;
    static const Node messages = read_built_in(problems, "grammar/messages.yaml");
    return replace_all(messages.find(id.id)->text, "{detail}", detail);
}

} // namespace

SaveError::SaveError(MessageId id, const std::string& detail)
    : std::runtime_error(standard_cause(id, detail)), id_(id), detail_(detail) {}

} // namespace frupal
