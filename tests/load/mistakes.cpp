#include "load/mistakes.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {

std::string titled(const std::string& yaml) {
    return yaml + "\nformat: 1\ntitle: Test\n";
}

std::string with_room(const std::string& yaml) {
    return titled(yaml + "\nhero: {start: a}\nrooms: {a: {}}");
}

std::string on_map(const std::string& yaml) {
    return titled(yaml + "\nuse: frupal\nhero: {start: m 0 0}");
}

std::string repeated(std::string_view pattern, int count) {
    const bool is_numbered = pattern.find_first_of("%<") != std::string_view::npos;
    std::string text;
    for (int number = 1; number <= count; ++number) {
        if (is_numbered) {
            text += replace_all(replace_all(pattern, "%", std::to_string(number)), "<",
                                std::to_string(number - 1));
        } else {
            text += pattern;
        }
    }
    return text;
}

std::string map_of(int width, int height, const std::string& more) {
    return on_map("maps:\n  m:\n    tiles: |\n" + repeated("      " + repeated(".", width) + "\n", height) +
                  more);
}

std::string places_of(const LoadResult& result) {
    Words places;
    for (const Diagnostic& one : result.diagnostics) {
        places.push_back(one.file + ":" + std::to_string(one.line) + ":" + std::to_string(one.column));
    }
    return join(places, " ");
}

void check_mistakes(const std::vector<Mistake>& mistakes) {
    constexpr std::size_t shown = 400;
    for (const Mistake& mistake : mistakes) {
        const LoadResult result = load_world_text(mistake.yaml);
        const Diagnostic first = result.diagnostics.empty() ? Diagnostic() : result.diagnostics.front();
        INFO(mistake.yaml.substr(0, shown), "\n", first.message);
        CHECK_EQ(places_of(result), "world.yaml:" + mistake.place);
        CHECK(contains(first.message, mistake.words));
        CHECK((first.severity == mistake.severity));
        CHECK_EQ(result.world != nullptr, mistake.severity == Severity::warning);
    }
}

} // namespace frupal::testing
