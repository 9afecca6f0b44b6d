#include "load/passes.hpp"

namespace frupal {
namespace {

std::uint64_t as_seed(const Node& node) {
    const std::optional<std::uint64_t> seed = parse_seed(trim(as_string(node)));
    return seed ? *seed : static_cast<std::uint64_t>(as_integer(node, 0));
}

void read_transcript(const Loader& loader, const Node& node, WorldTest& test) {
    // The lines of a literal block stand one under another in the file; in any other scalar they need not.
    const bool is_block = loader.problems.text(node.spot.file).substr(node.spot.offset).starts_with('|');
    SourceLine source = line_of(node.spot);
    for (const std::string_view written : split(as_string(node), '\n')) {
        const std::string_view line = trim(written);
        source.line += is_block ? 1 : 0;
        if (line.starts_with('>')) {
            test.steps.push_back({.command = std::string(trim(line.substr(1))), .source = source});
        } else if (line.starts_with("! ")) {
            test.steps.back().must_not_print.emplace_back(trim(line.substr(1)));
        } else if (!line.empty() && !line.starts_with('#')) {
            test.steps.back().must_print.emplace_back(line);
        }
    }
}

} // namespace

void read_tests(Loader& loader, const Node* tests) {
    loader.each_entry(tests, [&](const Entry& entry) {
        WorldTest test{.name = entry.key.text, .source = line_of(entry.key.spot)};
        test.steps.push_back({.source = test.source});
        Fields fields(loader.problems, entry.value, "a test");
        const auto read_ending = [&](const Node& value) {
            std::vector<std::string_view> choices(status_ids.begin(), status_ids.end());
            choices.insert(choices.end(), loader.world.endings.begin(), loader.world.endings.end());
            if (const std::size_t choice = as_choice(value, choices, "ending"); choice < status_ids.size()) {
                test.ends = static_cast<Status>(choice);
            } else {
                test.ending = choices[choice];
            }
        };
        read_keys(loader, fields, test_keys, {},
                  {{"seed", [&](const Node& value) { test.seed = as_seed(value); }}, {"ends", read_ending}});
        fields.finish();
        read_transcript(loader, fields.require("play"), test);
        loader.world.tests.push_back(std::move(test));
    });
}

} // namespace frupal
