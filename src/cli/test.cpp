#include "cli/commands.hpp"
#include "game/world_tests.hpp"
#include "load/load.hpp"

#include <iostream>

namespace frupal {

ExitStatus test(const std::vector<std::string>& worlds) {
    int passed = 0;
    int failed = 0;
    bool all_loaded = true;
    for (const std::string& name : worlds) {
        const LoadResult result = load_world(name);
        if (!result.world) {
            std::cerr << result.errors() << '\n';
            all_loaded = false;
            continue;
        }
        for (const WorldTest& one : result.world->tests) {
            const std::optional<std::string> problem = run_world_test(result.world, one);
            std::cout << (problem ? "FAILED " : "ok     ") << one.name << '\n'
                      << (problem ? *problem + "\n" : "");
            ++(problem ? failed : passed);
        }
    }
    std::cout << passed << " passed, " << failed << " failed\n";
    if (!all_loaded) {
        return ExitStatus::could_not_run;
    }
    return failed == 0 ? ExitStatus::done : ExitStatus::answer_is_no;
}

} // namespace frupal
