#include "web/exported_page.hpp"

#include "engine/step.hpp"
#include "game/about.hpp"
#include "load/load.hpp"
#include "picture/svg.hpp"
#include "ui/widgets/texts.hpp"
#include "web/public_sources.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace frupal::web {
namespace {

using Blanks = std::map<std::string, std::string, std::less<>>;

constexpr std::array labels{
    "web_keyboard"_msg,  "web_download"_msg,   "web_open"_msg,          "web_new"_msg,
    "web_line_mode"_msg, "web_about"_msg,      "web_play"_msg,          "web_dismiss"_msg,
    "web_licences"_msg,  "web_keys_label"_msg, "web_command_label"_msg, "web_advice"_msg,
    "web_games"_msg,     "web_not_kept"_msg,   "web_cannot_start"_msg,  "web_broken"_msg};

/// For an element's text, or an attribute in double quotes.
std::string as_html(std::string_view text) {
    return replace_all(picture::escaped(text), "\"", "&quot;");
}

std::string paragraphs_as_html(const Words& paragraphs) {
    std::string html;
    for (const std::string& paragraph : paragraphs) {
        Words lines;
        std::ranges::transform(split(paragraph, '\n'), std::back_inserter(lines), as_html);
        html.append("<p>").append(join(lines, "<br>")).append("</p>");
    }
    return html;
}

/// As JSON that cannot end the element that holds it.
std::string sources_as_data(const World& world) {
    const std::vector<Source> sources = public_sources(world);
    if (const LoadResult loaded = load_world_sources(sources); !loaded.world) {
        throw std::runtime_error(
            "cannot export this world, since it does not load once its anchors are written out:\n" +
            loaded.errors());
    }
    nlohmann::json data;
    for (const Source& source : sources) {
        data.push_back({{"name", source.name}, {"text", source.text}});
    }
    return replace_all(data.dump(), "<", "\\u003c");
}

std::string filled_in(std::string_view player, Blanks blanks, const Texts& texts) {
    for (const MessageId label : labels) {
        blanks.emplace(label.id, as_html(texts(label)));
    }
    // In one pass, so that a world's own text is never taken for a blank.
    constexpr std::string_view mark = "@@";
    std::string page;
    for (std::size_t start = player.find(mark); start != std::string_view::npos; start = player.find(mark)) {
        page += player.substr(0, start);
        player.remove_prefix(start + mark.size());
        const auto blank = blanks.find(player.substr(0, player.find(mark)));
        if (blank == blanks.end()) {
            throw std::runtime_error(
                "cannot export, since player.html belongs to another version of Frupal.");
        }
        page += blank->second;
        player.remove_prefix(std::min(blank->first.size() + mark.size(), player.size()));
    }
    return page.append(player);
}

} // namespace

std::string exported_page(std::string_view player, const World* world) {
    if (world == nullptr) {
        return filled_in(
            player, {{"title", "Frupal"}, {"author", ""}, {"blurb", ""}, {"about", ""}, {"sources", "[]"}},
            Texts());
    }
    const State state = initial_state(*world, 0);
    WorkCounter work_of_texts;
    const View view(*world, state, &work_of_texts);
    return filled_in(player,
                     {{"title", as_html(world->title)},
                      {"author", as_html(world->author)},
                      {"blurb", as_html(world->blurb)},
                      {"about", paragraphs_as_html(about_world(Wording(view)))},
                      {"sources", sources_as_data(*world)}},
                     Texts(view));
}

bool is_exported_page(std::string_view start) {
    return start.find(R"(<meta name="generator" content="Frupal">)") != std::string_view::npos;
}

} // namespace frupal::web
