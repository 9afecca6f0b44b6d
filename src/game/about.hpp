#pragma once

#include "command/wording.hpp"

namespace frupal {

/// In paragraphs: the title, the author and the versions, and then the blurb and the credits if there are
/// any.
Words about_world(const Wording& wording);

} // namespace frupal
