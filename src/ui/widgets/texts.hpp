#pragma once

#include "command/wording.hpp"

namespace frupal {

/// Looks up the messages of grammar/screen.yaml.
class Texts {
public:
    /// The built-in texts, for a page that has no world.
    Texts() = default;
    /// The texts of a game's world.
    explicit Texts(View view) : wording_(view) {}

    /// As one line.
    std::string operator()(MessageId id, Parameters parameters = {}) const;
    std::string operator()(MessageId id, Value number, Parameters parameters = {}) const;
    /// With its line breaks, for text that is wrapped.
    std::string paragraph(MessageId id, Parameters parameters = {}, std::optional<Value> number = {}) const;

private:
    std::optional<Wording> wording_;
};

} // namespace frupal
