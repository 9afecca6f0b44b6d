#pragma once

#include <string>

namespace frupal::testing {

/// An environment variable that has another value for as long as this lives.
class ChangedVariable {
public:
    ChangedVariable(const char* name, const std::string& value);
    ~ChangedVariable();
    ChangedVariable(const ChangedVariable&) = delete;
    ChangedVariable& operator=(const ChangedVariable&) = delete;

private:
    const char* name_;
    std::string earlier_;
};

} // namespace frupal::testing
