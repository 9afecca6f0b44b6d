#pragma once

#include "edit/file_text.hpp"
#include "load/yaml/node.hpp"

namespace frupal::edit {

/// The least changes to `text`, in order, that turn its tree `before` into `after`. `after` is an edited copy
/// of `before`. The caller has to check the result by parsing it.
std::vector<Splice> rewrite(std::string_view text, const Node& before, const Node& after);

} // namespace frupal::edit
