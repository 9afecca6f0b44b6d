#include "ui/widgets/texts.hpp"

#include "load/yaml/built_in.hpp"
#include "platform/unicode.hpp"

#include <fmt/args.h>

namespace frupal {

std::string Texts::operator()(MessageId id, Parameters parameters) const {
    return printable(paragraph(id, parameters));
}

std::string Texts::operator()(MessageId id, Value number, Parameters parameters) const {
    return printable(paragraph(id, parameters, number));
}

std::string Texts::paragraph(MessageId id, Parameters parameters, std::optional<Value> number) const {
    if (wording_) {
        return wording_->message(id, {.number = number}, parameters);
    }
    // Compiling a template needs a world, and fmt fills in {names} without one.
    static const Node built_in = [] {
        Problems problems;
        return read_built_in(problems, "grammar/screen.yaml");
    }();
    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    arguments.push_back(fmt::arg("number", number.value_or(0)));
    for (const Parameter& parameter : parameters) {
        arguments.push_back(fmt::arg(std::string(parameter.name).c_str(), parameter.value));
    }
    return fmt::vformat(built_in.find(id.id)->text, arguments);
}

} // namespace frupal
