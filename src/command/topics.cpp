#include "command/topics.hpp"

#include "command/scene.hpp"
#include "engine/state/conversation.hpp"

#include <algorithm>

namespace frupal {

std::string suggest_topics(const Wording& wording, ThingId person) {
    const Words topics = person ? suggested_topics(wording.view(), person) : Words();
    if (topics.empty() || std::ranges::count(things_within_call(wording.view()), person) == 0) {
        return {};
    }
    const std::string others = wording.series({topics.begin(), topics.end() - 1});
    return wording.message("suggested_topics"_msg, {person}, {{"list", others}, {"last", topics.back()}});
}

} // namespace frupal
