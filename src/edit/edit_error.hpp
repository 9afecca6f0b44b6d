#pragma once

#include <stdexcept>

namespace frupal::edit {

/// Why something was not done, in a sentence for the author. Nothing has changed.
class EditError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace frupal::edit
