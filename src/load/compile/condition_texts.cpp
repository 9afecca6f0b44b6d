#include "load/compile/condition_texts.hpp"

#include "load/yaml/fields.hpp"
#include "load/yaml/yaml_reader.hpp"
#include "platform/unicode.hpp"

namespace frupal {
namespace {

std::string on_one_line(const Node& condition) {
    Words parts;
    for (const Node& part : as_list(condition)) {
        parts.push_back(printable(trim(replace_all(part.text, "\n", " "))));
    }
    return join(parts, ", ");
}

/// One for each rule of the file, in order.
Words conditions_in(const Source& source) {
    Problems problems;
    const Node root = read_yaml(problems, problems.add_source(source));
    Words texts;
    for (const Node& rule : as_list(*root.find("rules"))) {
        const Node* condition = rule.find("if");
        texts.push_back(condition != nullptr ? on_one_line(*condition) : "");
    }
    return texts;
}

} // namespace

Table<RuleId, std::string> condition_texts(const World& world) {
    Table<RuleId, std::string> texts;
    // The rules of one file stand together in the table.
    while (texts.size() < world.rules.size()) {
        for (std::string& text :
             conditions_in(world.sources[world.rules[RuleId(texts.size())].source.file])) {
            texts.add(std::move(text));
        }
    }
    return texts;
}

} // namespace frupal
