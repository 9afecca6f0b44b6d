#pragma once

#include "load/loader.hpp"

// `put cloak on hook`, as something to match and as something to do.
namespace frupal {

struct WrittenPattern {
    Pattern pattern;
    Spot spot;
    /// The thing in its topic's slot, if there is one.
    DefinitionId topic;
};

WrittenPattern read_pattern(Loader& loader, const Node& node, Trigger trigger);
effect::Try read_attempt(Loader& loader, const Node& node, Permits permits);

/// A pattern with a thing for its topic becomes one for each of the thing's words.
void add_patterns(Loader& loader, const WrittenPattern& written, std::vector<Pattern>& patterns);
/// Keeps a rule about the brass key from answering for "iron key", unless it is about that too.
void except_rivals(Loader& loader, std::span<const WrittenPattern> written, Rule& rule);

/// Whether `wide` matches every action that `narrow` does.
bool covers(const World& world, const Pattern& wide, const Pattern& narrow);

} // namespace frupal
