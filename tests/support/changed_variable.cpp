#include "support/changed_variable.hpp"

#include "platform/system.hpp"

#include <cstdlib>

namespace frupal::testing {
namespace {

/// The program takes an empty value for none.
void set_variable(const char* name, const std::string& value) {
#ifdef _WIN32
    _putenv_s(name, value.c_str());
#else
    ::setenv(name, value.c_str(), 1);
#endif
}

} // namespace

ChangedVariable::ChangedVariable(const char* name, const std::string& value)
    : name_(name), earlier_(os::variable(name).value_or("")) {
    set_variable(name, value);
}

ChangedVariable::~ChangedVariable() {
    set_variable(name_, earlier_);
}

} // namespace frupal::testing
