#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// The subcommands. main.cpp, the only file that includes CLI11, fills in their options.
// Each has a file of its own, and may throw a CannotRun. `play` runs a game in one of three modes:
// screen_mode, plain_mode or json_mode.
namespace frupal {

enum class ExitStatus : std::uint8_t { done = 0, answer_is_no = 1, could_not_run = 2, gave_up = 3 };

struct PlayOptions {
    /// Empty for the title screen.
    std::string world;
    bool plain = false;
    bool json = false;
    std::optional<std::uint64_t> seed;
    /// A save to go on with, in place of a world.
    std::string load;
    std::string record;
    /// Lets `record` replace any file.
    bool force = false;
    std::string script;
    bool debug = false;
};

struct SolveOptions {
    std::string world;
    std::optional<std::uint64_t> seed;
    double seconds = 60;
    bool dead_ends = false;
};

struct TestOptions {
    std::vector<std::string> worlds;
    /// A recorded game to print as a test, in place of running any.
    std::optional<std::string> from;
    std::optional<std::string> name;
    double seconds = 60;
};

struct EditOptions {
    std::string file;
    bool plain = false;
};

struct NewOptions {
    /// "-" is standard output.
    std::string file;
    /// The name of a file in worlds/templates/.
    std::string kind = "grid";
    bool force = false;
};

struct MapOptions {
    std::string world;
    /// "-" is standard output.
    std::string output = "-";
    bool solution = false;
    std::optional<std::uint64_t> seed;
    double seconds = 60;
};

/// As typed, since what is allowed depends on the kind.
struct GenerateOptions {
    std::string kind;
    std::optional<std::uint64_t> seed;
    std::optional<std::string> size;
    std::string difficulty = "normal";
    /// "-" is standard output.
    std::string output = "-";
    bool force = false;
};

/// The sizes that each kind of random world can have, for the help.
std::string describe_sizes();

ExitStatus play(const PlayOptions& options);
ExitStatus generate(const GenerateOptions& options);
ExitStatus edit_world(const EditOptions& options);
ExitStatus new_world(const NewOptions& options);
ExitStatus print_schema();
ExitStatus map(const MapOptions& options);
ExitStatus solve(const SolveOptions& options);
ExitStatus check(const std::vector<std::string>& worlds);
ExitStatus test(const TestOptions& options);

} // namespace frupal
