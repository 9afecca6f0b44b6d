#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace frupal::testing {

/// Writes small worlds from the grammar in random_worlds.txt.
class RandomWorlds {
public:
    RandomWorlds();

    /// The same family and seed always give the same YAML. A few do not load.
    std::string write(const std::string& family, std::uint64_t seed) const;

private:
    struct Draft;

    std::string expand(const std::string& symbol, Draft& draft) const;

    std::map<std::string, std::vector<std::string>> ways_;
};

/// The number in an environment variable, or `usual` if it is not set.
std::size_t setting(const char* name, std::size_t usual);

/// The families of the grammar, or only the one that FRUPAL_FAMILY names.
std::vector<std::string> families();

} // namespace frupal::testing
