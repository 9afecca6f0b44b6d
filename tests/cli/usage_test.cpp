// What the program says of its own arguments.
#include "cli/in_folder.hpp"
#include "platform/files.hpp"
#include "support/play.hpp"
#include "world/limits.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

/// The first word of each entry under a heading of the help.
Words listed_under(const std::string& heading, const std::string& help) {
    const std::size_t start = help.find(heading + ":\n") + heading.size() + 2;
    const std::string section = help.substr(start, help.find("\n\n", start) - start);
    Words names;
    for (const std::string_view line : split(section, '\n')) {
        if (line.find_first_not_of(' ') == 2) {
            names.push_back(split_at_spaces(line).front());
        }
    }
    return names;
}

TEST_CASE_FIXTURE(InFolder, "a mistake in the arguments is named, with where to find help") {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"plya cave", "there is no subcommand 'plya'; did you mean 'play'?"},
        {"kingdom", "there is no subcommand 'kingdom'.\n`frupal play WORLD` plays a world"},
        {"--fast", "--fast.\n`frupal --help`"},
        {"solve cave --fast", "--fast.\n`frupal solve --help`"},
        {"solve cave --seconds nan", "--seconds has to be a number from 0 to 1000000000, but it is 'nan'"},
        {"solve cave --seconds 5s", "but it is '5s'"},
        {"map cave --seconds 1e10", "but it is '1e10'"}};
    for (const auto& mistake : mistakes) {
        const Finished refused = run(mistake.first);
        CAPTURE(refused.err);
        CHECK_EQ(refused.status, 2);
        CHECK_EQ(refused.out, "");
        CHECK(contains(refused.err, mistake.second));
    }
}

TEST_CASE_FIXTURE(InFolder, "every help fits 80 columns, and the manual and the man page have its options") {
    const std::string manual =
        read_file(FRUPAL_SOURCE_DIR "/docs/authors/command-line.md", limits::yaml_bytes);
    const std::string man_page =
        replace_all(read_file(FRUPAL_SOURCE_DIR "/packaging/frupal.6", limits::yaml_bytes), "\\-", "-");
    const Words commands = listed_under("Subcommands", run("--help").out);
    CHECK_GE(commands.size(), 9);
    for (const std::string& command : commands) {
        CAPTURE(command);
        const std::string help = run(command + " --help").out;
        CHECK(contains(help, "\n  frupal " + command + " "));
        CHECK(contains(manual, "`frupal " + command));
        for (const std::string_view line : split(help, '\n')) {
            CHECK_MESSAGE(line.size() <= 80, line);
        }
        for (const std::string& names : listed_under("Options", help)) {
            const std::string option(split(names, ',').back());
            CAPTURE(option);
            CHECK(contains(manual, option));
            CHECK(contains(man_page, option));
        }
    }
}

} // namespace
} // namespace frupal::testing
