#include "cli/output.hpp"
#include "platform/bundle.hpp"

namespace frupal {

ExitStatus print_schema() {
    return write_output("schema", "-", false,
                        [] { return std::string(bundled_text("grammar/world.schema.json").value_or("")); });
}

} // namespace frupal
