#include "cli/commands.hpp"
#include "platform/bundle.hpp"

#include <iostream>

namespace frupal {

ExitStatus print_schema() {
    std::cout << bundled_text("grammar/world.schema.json").value_or("");
    return ExitStatus::done;
}

} // namespace frupal
