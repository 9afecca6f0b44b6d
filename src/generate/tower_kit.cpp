#include "generate/tower.hpp"
#include "load/yaml/built_in.hpp"
#include "load/yaml/fields.hpp"
#include "load/yaml/source_text.hpp"
#include "platform/bundle.hpp"

#include <algorithm>
#include <ranges>

namespace frupal::generation {
namespace {

constexpr const char* model_path = "worlds/tower.yaml";

/// The model's text, comments and all, without the keys that belong to that one tower.
std::string shared_sections(const Node& model) {
    static constexpr std::array<std::string_view, 6> own_keys{"format", "title", "intro",
                                                              "hero",   "rooms", "tests"};
    const std::string text = normalize_source(bundled_text(model_path).value());
    const std::vector<std::string_view> lines = split(text, '\n');
    std::string shared;
    std::size_t end = lines.size();
    for (const Entry& entry : std::views::reverse(model.entries)) {
        std::size_t start = entry.key.spot.line - 1;
        while (start > 0 && lines[start - 1].starts_with('#')) {
            --start;
        }
        if (std::ranges::count(own_keys, entry.key.text) == 0) {
            const auto section = std::span(lines).subspan(start, end - start);
            shared.insert(0, join(Words(section.begin(), section.end()), "\n") + "\n");
        }
        end = start;
    }
    return shared;
}

} // namespace

TowerKit::TowerKit() {
    Problems problems;
    const Node model = read_built_in(problems, model_path);
    rules = shared_sections(model);
    capacity = static_cast<int>(parse_integer(model.find("hero")->find("capacity")->text).value());

    const Node kit = read_built_in(problems, "worlds/kits/tower.yaml");
    fight_verb = kit.find("fight")->text;
    for (const std::string_view content : content_ids) {
        things.push_back(kit.find("things")->find(content)->text);
    }
    for (const auto& [group, members] : kit.find("rooms")->entries) {
        for (const auto& [name, texts] : members.entries) {
            rooms[group.text].push_back({replace_all(lower_case(name.text), " ", "_"), name.text,
                                         texts.items.at(0).text, texts.items.at(1).text});
        }
    }
    for (const auto& [name, list] : kit.find("words")->entries) {
        std::ranges::transform(as_list(list), std::back_inserter(words[name.text]), as_string);
    }
}

} // namespace frupal::generation
