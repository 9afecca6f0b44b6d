#pragma once

#include "platform/strings.hpp"

#include <stdexcept>

// The subcommands. main.cpp, the only file that includes CLI11, fills in their options.
// Each has a file of its own, and may throw a CannotRun. `play` runs a game in one of the modes of modes.hpp.
namespace frupal {

enum class ExitStatus : std::uint8_t { done = 0, answer_is_no = 1, could_not_run = 2, gave_up = 3 };

/// Ends a subcommand with ExitStatus::could_not_run. what() is the reason, ready for standard error.
class CannotRun : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What the command line says. Each subcommand has only some of these.
struct Options {
    /// A world to read or to write. Empty for the title screen.
    std::string world;
    Words worlds;
    /// "-" is standard output.
    std::string output = "-";
    std::optional<std::uint64_t> seed;
    double seconds = 60;
    /// Lets the subcommand replace any file.
    bool force = false;
    bool plain = false;

    bool json = false;
    bool debug = false;
    /// A save to go on with, in place of a world.
    std::string load;
    std::string record;
    std::string script;

    /// For `import`, the numbers of the winning actions.
    std::vector<int> wins;

    bool dead_ends = false;
    /// For `solve`, a condition to bring about in place of a win.
    std::optional<std::string> goal;
    /// For `solve`, the named ending to come to; or each in turn.
    std::optional<std::string> ending;
    bool endings = false;
    bool solution = false;
    /// A recorded game to print as a test, in place of running any.
    std::optional<std::string> from;
    std::optional<std::string> name;

    /// For `new`, the name of a file in worlds/templates/.
    std::string starter = "grid";
    /// For `generate`, as they were typed, since what is allowed depends on the kind.
    std::string kind;
    std::optional<std::string> size;
    std::string difficulty = "normal";
};

/// The sizes that each kind of random world can have, for the help.
std::string describe_sizes();
/// For a person at a terminal who gave none.
std::uint64_t fresh_seed();

ExitStatus play(const Options& options);
ExitStatus generate(const Options& options);
ExitStatus import_world(const Options& options);
ExitStatus edit_world(const Options& options);
ExitStatus new_world(const Options& options);
ExitStatus export_page(const Options& options);
ExitStatus print_schema(const Options& options);
ExitStatus map(const Options& options);
ExitStatus solve(const Options& options);
ExitStatus check(const Options& options);
ExitStatus test(const Options& options);

} // namespace frupal
