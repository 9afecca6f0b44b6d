#pragma once

#include "analysis/relevance.hpp"
#include "engine/state/view.hpp"

namespace frupal {

/// While a loose thing lies empty in a room, no turn that does not name it depends on which room that is.
struct LooseThings {
    Things things;
    /// Things with several copies that rules remove by name. What is said of loose things holds only while
    /// the hero holds a copy as one goes.
    std::set<DefinitionId> spent_by_name;
};

LooseThings find_loose_things(View view, const Relevance& relevance);

} // namespace frupal
