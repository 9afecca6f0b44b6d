#pragma once

#include "engine/state/sight.hpp"

#include <optional>

namespace frupal {

/// Tells which places are in the hero's sight, given light. The game must not change while it is in use.
class Outlook {
public:
    explicit Outlook(View view) : view_(view) {}

    bool shows(Location place) { return shows_from(view_.here(), place); }

    /// The same for a place where the hero has just been.
    bool shows_from(Location eye, Location place);

private:
    View view_;
    /// Worked out when first needed.
    std::optional<int> range_;
    std::optional<FieldOfView> field_;
};

} // namespace frupal
