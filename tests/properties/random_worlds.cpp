#include "properties/random_worlds.hpp"

#include "engine/state/random_generator.hpp"

#include <doctest/doctest.h>

#include <cstdlib>
#include <fstream>

namespace frupal::testing {

std::size_t setting(const char* name, std::size_t usual) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe)
    return value != nullptr ? std::stoul(value) : usual;
}

std::vector<std::string> families() {
    if (const char* only = std::getenv("FRUPAL_FAMILY")) { // NOLINT(concurrency-mt-unsafe)
        return {only};
    }
    return {"maps",   "rooms", "mixed",    "rules", "hurdles",   "tight",  "luck",   "holders",
            "hands",  "shops", "slots",    "doors", "nests",     "stamps", "spent",  "chutes",
            "strewn", "tolls", "keywords", "calls", "questions", "seats",  "solids", "people"};
}

struct RandomWorlds::Draft {
    std::string family;
    RandomGenerator luck;
    std::map<std::string, std::string> settled;
};

RandomWorlds::RandomWorlds() {
    std::ifstream file(FRUPAL_SOURCE_DIR "/tests/properties/random_worlds.txt");
    REQUIRE(file.is_open());
    std::string symbol;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with('[')) {
            symbol = line.substr(1, line.size() - 2);
        } else if (!line.empty() && !line.starts_with("# ")) {
            const std::size_t star = line.find("* ");
            const bool weighted = star <= 2;
            const std::string way = weighted ? line.substr(star + 2) : line;
            std::vector<std::string>& ways = ways_[symbol];
            ways.insert(ways.end(), weighted ? std::stoul(line) : 1, way == "-" ? "" : way);
        }
    }
}

std::string RandomWorlds::write(const std::string& family, std::uint64_t seed) const {
    Draft draft{family, RandomGenerator::seeded(seed), {}};
    return "format: 1\ntitle: Random\n" + expand("world", draft) + "\n";
}

std::string RandomWorlds::expand(const std::string& symbol, Draft& draft) const {
    if (const auto known = draft.settled.find(symbol); known != draft.settled.end()) {
        return known->second;
    }
    const std::string name = symbol.substr(0, symbol.find('#'));
    const auto special = ways_.find(draft.family + "." + name);
    const std::string& way = draft.luck.pick(special != ways_.end() ? special->second : ways_.at(name));
    std::string text;
    for (std::size_t at = 0; at < way.size(); ++at) {
        const std::size_t close = way[at] == '<' ? way.find('>', at) : std::string::npos;
        if (close != std::string::npos) {
            text += expand(way.substr(at + 1, close - at - 1), draft);
            at = close;
        } else if (way[at] == '\\') {
            text += '\n';
            ++at;
        } else {
            text += way[at];
        }
    }
    if (name != symbol) {
        draft.settled[symbol] = text;
    }
    return text;
}

} // namespace frupal::testing
