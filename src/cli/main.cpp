#include "cli/commands.hpp"
#include "platform/bundle.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "platform/unicode.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>

namespace frupal {
namespace {

constexpr const char* world_help = "A world's file or bundled name, or a Scott Adams game";

/// Shows an option with only the name of its value, and leaves its limits to its description.
class PlainFormatter : public CLI::Formatter {
public:
    std::string make_option_opts(const CLI::Option* option) const override {
        const bool takes_value =
            option->nonpositional() && option->get_type_size() != 0 && option->get_expected_max() != 0;
        const std::string type = option->get_type_name();
        return takes_value ? " " + type.substr(0, type.find(':')) : "";
    }

    /// Newer versions of CLI11 would fill the footer as a paragraph, and lose its example's layout.
    std::string make_help(const CLI::App* app, std::string name, CLI::AppFormatMode mode) const override {
        return app->get_description() + "\n" + make_usage(app, name) + make_positionals(app) +
               make_groups(app, mode) + make_subcommands(app, mode) + "\n" + app->get_footer() + "\n";
    }
};

void add_seed(CLI::App& command, std::optional<std::uint64_t>& seed, const std::string& help) {
    const auto read = [&seed](const std::string& text) {
        seed = parse_seed(text);
        if (!seed) {
            throw CLI::ValidationError("--seed has to be a whole number from 0 to 2^64-1, but it is '" +
                                       text + "'");
        }
    };
    command.add_option_function<std::string>("--seed", read, help)->type_name("N");
}

void add_seconds(CLI::App& command, double& seconds, const std::string& task = "the search") {
    const auto read = [&seconds](const std::string& text) {
        char* end = nullptr;
        seconds = std::strtod(text.c_str(), &end);
        // In this order, "nan" is out of range too.
        const bool in_range = seconds >= 0 && seconds <= 1e9;
        if (text.empty() || *end != 0 || !in_range) {
            throw CLI::ValidationError("--seconds has to be a number from 0 to 1000000000, but it is '" +
                                       text + "'");
        }
    };
    command
        .add_option_function<std::string>("--seconds", read,
                                          "Give up " + task + " after this long (default 60)")
        ->type_name("N");
}

CLI::App& add_command(CLI::App& app, const std::string& name, const std::string& purpose,
                      const std::string& example) {
    return *app.add_subcommand(name, purpose)->footer("Example:\n  frupal " + name + " " + example);
}

void add_output(CLI::App& command, std::string& path) {
    command.add_option("-o,--output", path, "Write it here (default -, standard output)")->type_name("FILE");
}

void add_play(CLI::App& app, Options& options) {
    CLI::App& command = add_command(app, "play", "Play a world", "kingdom");
    CLI::Option* world =
        command.add_option("WORLD", options.world, "A world's file or name, a Scott Adams game, or a save");
    command.add_option("--load", options.load, "Go on with a saved game: a slot's name or a path")
        ->type_name("SAVE")
        ->excludes(world);
    CLI::Option* record =
        command.add_option("--record", options.record, "Write the commands that are played to this file")
            ->type_name("FILE");
    command.add_flag("--force", options.force, "Replace that file even if it is not a recording")
        ->needs(record);
    command.add_flag("--debug", options.debug, "Add teleport, summon, state and trace, for authors");
    command.add_option("--script", options.script, "Play the commands in this file first")->type_name("FILE");
    command.callback([&options] {
        if (options.world.empty() && options.load.empty()) {
            throw CLI::RequiredError("WORLD or --load SAVE");
        }
    });
    CLI::Option* plain =
        command.add_flag("--plain", options.plain, "Line by line, with the surroundings in words");
    command.add_flag("--json", options.json, "One JSON object for each line read, for programs")
        ->excludes(plain);
    add_seed(command, options.seed, "Fix the game's luck (default 0, or fresh at a terminal)");
}

void add_edit(CLI::App& app, Options& options) {
    CLI::App& command = *app.add_subcommand("edit", "Edit a world, or make a new one");
    command.footer("Without a terminal it reads typed commands, which `help` lists.\n\n"
                   "Example:\n  frupal edit my-world.yaml");
    command.add_option("FILE", options.world, "A world file; it need not exist yet")->required();
    command.add_flag("--plain", options.plain, "Typed commands only, line by line");
}

void add_new(CLI::App& app, Options& options) {
    CLI::App& command =
        add_command(app, "new", "Write a small, commented world to start from", "old-mill.yaml --kind rooms");
    command.add_option("FILE", options.world, "Where to write it; the title comes from this name")
        ->required();
    const std::vector<std::string> kinds{"grid", "rooms"};
    const auto read_kind = [&options, kinds](const std::string& text) {
        options.starter = lower_case(text);
        if (std::ranges::count(kinds, options.starter) == 0) {
            throw CLI::ValidationError("--kind has to be grid or rooms, but it is '" + text + "'");
        }
    };
    std::vector<CLI::Option*> ways{
        command
            .add_option_function<std::string>("--kind", read_kind,
                                              "grid, for a map to walk over (the default), or rooms")
            ->type_name("KIND")};
    for (const std::string& kind : kinds) {
        CLI::Option* flag = command.add_flag_callback(
            "--" + kind, [&options, kind] { options.starter = kind; }, "The same as --kind " + kind);
        for (CLI::Option* other : ways) {
            flag->excludes(other);
        }
        ways.push_back(flag);
    }
    command.add_flag("--force", options.force, "Replace the file if it exists");
}

void add_map(CLI::App& app, Options& options) {
    CLI::App& command = add_command(app, "map", "Draw a world's maps and rooms as an SVG picture",
                                    "kingdom --solution -o kingdom.svg");
    command.add_option("WORLD", options.world, world_help)->required();
    add_output(command, options.output);
    command.add_flag("--solution", options.solution, "Draw a winning route too");
    add_seconds(command, options.seconds);
    add_seed(command, options.seed, "The luck for the opening and the route (default 0)");
}

void add_generate(CLI::App& app, Options& options) {
    CLI::App& command = add_command(app, "generate", "Write a random world that is proved winnable",
                                    "island --seed 7 --difficulty hard -o isle.yaml");
    command.add_option("KIND", options.kind, "island or tower");
    add_seed(command, options.seed, "Pick the world (default 0, or fresh at a terminal)");
    command.add_option("--size", options.size, describe_sizes())->type_name("N");
    command.add_option("--difficulty", options.difficulty, "easy, normal (the default) or hard")
        ->type_name("LEVEL");
    add_output(command, options.output);
    command.add_flag("--force", options.force, "Replace that file if it exists");
    command.callback([&options] {
        if (options.kind.empty()) {
            throw CLI::RequiredError("KIND, island or tower,");
        }
    });
}

void add_import(CLI::App& app, Options& options) {
    CLI::App& command = add_command(app, "import", "Turn a game in the Scott Adams format into a world",
                                    "adv01.dat -o adventureland.yaml");
    command.add_option("GAME", options.world, "The game's .dat file")->required();
    add_output(command, options.output);
    command.add_flag("--force", options.force, "Replace that file if it exists");
    command.add_option("--win", options.wins, "A winning action, from 0; repeatable (default: a guess)")
        ->type_name("N")
        ->allow_extra_args(false);
}

void add_export(CLI::App& app, Options& options) {
    CLI::App& command = add_command(app, "export", "Write one web page that plays a world in a browser",
                                    "my-world.yaml -o game.html");
    command.add_option("WORLD", options.world, "A world's file or name (default: the title screen)");
    add_output(command, options.output);
    command.add_flag("--force", options.force, "Replace that file even if it is not an exported page");
}

void add_solve(CLI::App& app, Options& options) {
    CLI::App& command = add_command(app, "solve", "Print a winning game, or prove that there is none",
                                    "tower | frupal play tower");
    command.add_option("WORLD", options.world, world_help)->required();
    CLI::Option* dead_ends = command.add_flag("--dead-ends", options.dead_ends,
                                              "Look for a game that goes on but can no longer be won");
    CLI::Option* goal =
        command.add_option("--goal", options.goal, "Look for a game in which this condition comes true")
            ->type_name("EXPR")
            ->excludes(dead_ends);
    CLI::Option* ending =
        command.add_option("--ending", options.ending, "Look for a game that has this named ending")
            ->type_name("NAME")
            ->excludes(dead_ends, goal);
    command.add_flag("--endings", options.endings, "Say of each named ending whether a game can come to it")
        ->excludes(dead_ends, goal, ending);
    add_seconds(command, options.seconds);
    add_seed(command, options.seed, "The luck to win with (default 0)");
}

void add_test(CLI::App& app, Options& options) {
    CLI::App& command = add_command(app, "test", "Run a world's own tests", "my-world.yaml");
    command.add_option("WORLD", options.worlds, world_help)->required();
    CLI::Option* from =
        command.add_option("--from", options.from, "Print a game that `play --record` wrote, as a test")
            ->type_name("FILE");
    command.add_option("--name", options.name, "What to call that test")->type_name("NAME")->needs(from);
    add_seconds(command, options.seconds, "a world's tests");
    command.callback([&options] {
        if (options.from && options.worlds.size() != 1) {
            throw CLI::ValidationError("--from", "a recorded game belongs to one world");
        }
    });
}

/// Says in the program's own words what CLI11 found wrong, and where the help is.
std::string explain(const CLI::App& app, const CLI::ParseError& failure) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    const Words strays = app.remaining();
    if (chosen.empty() && !strays.empty() && !strays.front().starts_with('-')) {
        Words names;
        for (const CLI::App* command : app.get_subcommands({})) {
            names.push_back(command->get_name());
        }
        const std::string word = printable(strays.front());
        const std::optional<std::string> meant = nearest_word(lower_case(word), names);
        return "frupal: there is no subcommand '" + word + "'" +
               (meant ? "; did you mean '" + *meant + "'?" : ".") +
               "\n`frupal play WORLD` plays a world, and `frupal --help` lists the rest.";
    }
    const std::string command = chosen.empty() ? "frupal" : "frupal " + chosen.front()->get_name();
    return "frupal: " + printable(failure.what()) + ".\n`" + command + " --help` shows the usage.";
}

/// Dropping a file on the program runs it with that file alone.
Words with_subcommand(const CLI::App& app, Words arguments) {
    const auto is_named = [&](const CLI::App* command) { return command->get_name() == arguments.front(); };
    if (!arguments.empty() && app.get_subcommands(is_named).empty() && file_size(arguments.front())) {
        arguments.insert(arguments.begin(), "play");
    }
    return arguments;
}

ExitStatus run(const Words& typed) {
    CLI::App app("Frupal plays terminal adventures that are written in YAML.\nWith no subcommand, it opens "
                 "the title screen.",
                 "frupal");
    constexpr std::size_t description_column = 22;
    app.formatter(std::make_shared<PlainFormatter>());
    app.get_formatter()->column_width(description_column);
    app.set_help_flag("-h,--help", "Print this help");
    app.set_version_flag("--version", "frupal " FRUPAL_VERSION, "Print the version");
    app.group("Subcommands");
    app.require_subcommand(0, 1);
    app.footer("Each subcommand has its own --help.\nThe bundled worlds are " +
               join(bundled_names("worlds"), ", ") + ".\n\nExample:\n  frupal play kingdom");
    Options options;
    add_play(app, options);
    add_solve(app, options);
    add_command(app, "check", "Report every problem in a world's file", "my-world.yaml")
        .add_option("WORLD", options.worlds, world_help)
        ->required();
    add_test(app, options);
    add_edit(app, options);
    add_map(app, options);
    add_generate(app, options);
    add_new(app, options);
    add_import(app, options);
    add_export(app, options);
    add_command(app, "schema", "Print the JSON Schema of a world, for text editors",
                "> world.schema.json\n\nThen start a world's file with this line:\n"
                "  # yaml-language-server: $schema=world.schema.json");
    const Words arguments = with_subcommand(app, typed);
    try {
        app.parse(Words(arguments.rbegin(), arguments.rend())); // CLI11 takes them from the back.
    } catch (const CLI::Success& request) {
        app.exit(request);
        return ExitStatus::done;
    } catch (const CLI::ParseError& failure) {
        throw CannotRun(explain(app, failure));
    }
    const std::map<std::string, ExitStatus (*)(const Options&)> subcommands{
        {"play", play},           {"solve", solve},       {"check", check},
        {"test", test},           {"edit", edit_world},   {"map", map},
        {"generate", generate},   {"new", new_world},     {"schema", print_schema},
        {"import", import_world}, {"export", export_page}};
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    return subcommands.at(chosen.empty() ? "play" : chosen.front()->get_name())(options);
}

} // namespace
} // namespace frupal

int main(int argc, char** argv) {
    try {
        const frupal::ExitStatus status = frupal::run(frupal::os::start_program(argc, argv));
        if (!std::cout.flush() && status != frupal::ExitStatus::could_not_run) {
            throw std::runtime_error("cannot write to standard output: It is closed or full.");
        }
        return static_cast<int>(status);
    } catch (const frupal::CannotRun& failure) {
        std::cerr << failure.what() << '\n';
    } catch (const std::exception& failure) {
        std::cerr << "frupal: " << failure.what() << '\n';
    }
    return static_cast<int>(frupal::ExitStatus::could_not_run);
}
