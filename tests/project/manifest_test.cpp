#include "platform/strings.hpp"
#include "project/sources.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

namespace frupal::project {
namespace {

TEST_CASE("vcpkg.json lists every Boost library that the source includes") {
    const auto manifest = nlohmann::json::parse(std::ifstream(FRUPAL_SOURCE_DIR "/vcpkg.json"));
    const std::set<nlohmann::json> listed = manifest.at("dependencies");
    constexpr std::string_view start = "#include <boost/";
    int checked = 0;
    for (const SourceFile& file : product_files()) {
        for (const std::size_t at : occurrences(file.text, start)) {
            const std::size_t first = at + start.size();
            const std::string name = file.text.substr(first, file.text.find_first_of("/.", first) - first);
            const std::string port = "boost-" + (name == "version" ? "config" : replace_all(name, "_", "-"));
            CHECK_MESSAGE(listed.contains(port), file.place(at), " needs ", port);
            ++checked;
        }
    }
    CHECK(checked > 0);
}

} // namespace
} // namespace frupal::project
