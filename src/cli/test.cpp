#include "check/verdicts.hpp"
#include "check/world_tests.hpp"
#include "cli/files.hpp"
#include "import/import.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <iostream>

namespace frupal {
namespace {

struct Tally {
    int passed = 0;
    int failed = 0;
    bool gave_up = false;
};

/// A rule as its first line reads.
std::string opening_of(const World& world, Spot spot) {
    constexpr int longest = 70;
    const std::string_view rest =
        std::string_view(world.sources[spot.file].text).substr(spot.offset, 4 * longest);
    const std::string line = printable(rest.substr(0, rest.find('\n')));
    return columns(line) > longest ? clip(line, longest) + "..." : line;
}

/// How much of one sort of thing the tests reached.
struct Share {
    std::string_view what;
    std::size_t reached = 0;
    std::size_t all = 0;
};

/// The rules for the answers that are written down. A question may leave out its `yes` or its `no`.
std::map<RuleId, std::string> written_answers(const World& world, const Origins& origins) {
    std::map<RuleId, std::string> answers;
    for (const Prompt& prompt : world.prompts) {
        for (const Prompt::Choice& choice : prompt.choices) {
            const bool confirms = prompt.form == Prompt::Form::yes_or_no;
            // Each rule starts by closing the question.
            if (!confirms || world.rules[choice.rule].effects.size() > 1) {
                const char* word = !confirms ? "" : &choice == prompt.choices.data() ? "yes to " : "no to ";
                answers[choice.rule] = word + opening_of(world, origins.rules[choice.rule].start);
            }
        }
    }
    return answers;
}

void print_coverage(const LoadResult& loaded, const Coverage& coverage) {
    const World& world = *loaded.world;
    Share rooms{"room"};
    Share rules{"rule"};
    Share answers{"answer"};
    Share timers{"timer"};
    std::string missed;
    const auto count = [&](Share& share, bool is_reached, Spot spot, const std::string& name) {
        ++share.all;
        share.reached += is_reached ? 1 : 0;
        if (!is_reached) {
            missed += fmt::format("  {}: {} {}\n", printable(world.describe({spot.file, spot.line})),
                                  share.what, name);
        }
    };
    for (const RoomId room : world.rooms.keys()) {
        count(rooms, coverage.rooms.contains(room), loaded.origins.rooms[room], world.rooms[room].id);
    }
    const std::map<RuleId, std::string> written = written_answers(world, loaded.origins);
    for (const RuleId id : world.rules.keys()) {
        const Rule& rule = world.rules[id];
        const Spot spot = loaded.origins.rules[id].start;
        const bool has_run = coverage.rules.contains(id);
        if (!rule.is_derived) {
            count(rules, has_run, spot, opening_of(world, spot));
        } else if (written.contains(id)) {
            count(answers, has_run, spot, written.at(id));
        } else if (rule.patterns.front().trigger == Trigger::each_turn) {
            count(timers, has_run, spot,
                  world.procedures[std::get<effect::Call>(rule.effects.back().does).procedure].id);
        }
    }
    Words shares;
    for (const Share& share : {rooms, rules, answers, timers}) {
        if (share.all > 0) {
            shares.push_back(fmt::format("{} of {} {}s", share.reached, share.all, share.what));
        }
    }
    if (!shares.empty()) {
        const std::string others = join(std::span(shares).first(shares.size() - 1), ", ");
        std::cout << "The tests reached " << others << (others.empty() ? "" : " and ") << shares.back()
                  << (missed.empty() ? ".\n" : ". No test reached:\n") << missed;
    }
}

void run_tests(const std::string& name, const LoadResult& loaded, double seconds, Tally& tally) {
    if (loaded.world->tests.empty()) {
        std::cout << fmt::format("{0} has no tests. To make one from a game:\n"
                                 "  frupal play {0} --record game.txt\n"
                                 "  frupal test {0} --from game.txt\n",
                                 printable(name));
        return;
    }
    const Deadline deadline = deadline_in(seconds);
    Coverage coverage;
    for (const WorldTest& one : loaded.world->tests) {
        try {
            const std::optional<std::string> problem = run_world_test(loaded.world, one, &coverage, deadline);
            std::cout << (problem ? "FAILED " : "ok     ") << printable(one.name) << '\n'
                      << (problem ? *problem + "\n" : "");
            ++(problem ? tally.failed : tally.passed);
        } catch (const TestTimedOut& place) {
            std::cerr << fmt::format("{}: gave up in the test '{}': {}.\n", place.what(), printable(one.name),
                                     describe(Obstruction::time));
            tally.gave_up = true;
            return;
        }
    }
    print_coverage(loaded, coverage);
}

ExitStatus print_as_test(const std::string& path, const Options& options) {
    const std::shared_ptr<const World> world = required_world(options.worlds.front());
    const Script script = read_script("recording", path);
    try {
        const RecordedTest test = record_test(world, script.lines, script.seed.value_or(0), options.name);
        std::cout << (world->tests.empty() ? "tests:\n" : "") << test.yaml;
        if (!test.failed_commands.empty()) {
            std::cerr << fmt::format(
                "frupal: {} of the commands failed, starting with '{}', and the test expects "
                "that; was the game played in this world?\n",
                test.failed_commands.size(), test.failed_commands.front());
        }
        return ExitStatus::done;
    } catch (const RecordingError& failure) {
        throw cannot("make a test of", path, failure);
    }
}

} // namespace

ExitStatus test(const Options& options) {
    if (options.from) {
        return print_as_test(*options.from, options);
    }
    Tally tally;
    bool all_loaded = true;
    for (const std::string& name : options.worlds) {
        const LoadResult loaded = open_world(name);
        if (!loaded.world) {
            std::cerr << loaded.errors() << '\n';
            all_loaded = false;
            continue;
        }
        if (options.worlds.size() > 1 && !loaded.world->tests.empty()) {
            std::cout << printable(name) << ":\n";
        }
        run_tests(name, loaded, options.seconds, tally);
    }
    std::cout << tally.passed << " passed, " << tally.failed << " failed\n";
    return !all_loaded        ? ExitStatus::could_not_run
           : tally.failed > 0 ? ExitStatus::answer_is_no
           : tally.gave_up    ? ExitStatus::gave_up
                              : ExitStatus::done;
}

} // namespace frupal
