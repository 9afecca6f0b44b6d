#include "web/protocol.hpp"

#include "draw/rgb.hpp"
#include "generate/kinds.hpp"
#include "platform/unicode.hpp"

#include <nlohmann/json.hpp>

#include <random>

namespace frupal::web {
namespace {

using Json = nlohmann::json;

/// Stretches of one style. Any character but ASCII stands alone, since a browser may take it from a font of
/// another width.
Json runs_in(const Grid& grid, int y) {
    Json runs = Json::array();
    const int width = grid.size().width;
    const auto is_ascii = [&](int x) {
        return grid.at({x, y}).glyph < 0x80 && grid.at({x, y}).marks[0] == 0;
    };
    for (int x = 0, end = 0; x < width; x = end) {
        const Style style = grid.at({x, y}).style;
        std::string text;
        for (; end < width; ++end) {
            const Cell& cell = grid.at({end, y});
            if (cell.glyph == Cell::covered) {
                continue;
            }
            if (end > x && (cell.style != style || !is_ascii(x) || !is_ascii(end))) {
                break;
            }
            for (const char32_t character : {cell.glyph, cell.marks[0], cell.marks[1]}) {
                text += character != 0 ? encode_utf8(character) : "";
            }
        }
        const std::string ink = rgb_of(style.reverse ? style.background : style.color).hex();
        const std::string ground = rgb_of(style.reverse ? style.color : style.background).hex();
        runs.push_back({text, end - x, ink, ground, style.bold, style.italic});
    }
    return runs;
}

Json frame_after(const Grid& shown, const Grid& grid) {
    Json rows = Json::array();
    for (int y = 0; y < grid.size().height; ++y) {
        bool is_same = shown.size() == grid.size();
        for (int x = 0; is_same && x < grid.size().width; ++x) {
            is_same = shown.at({x, y}) == grid.at({x, y});
        }
        rows.push_back(is_same ? Json() : runs_in(grid, y));
    }
    const std::optional<Point> caret = grid.caret();
    return {{"rows", rows}, {"caret", caret ? Json{caret->x, caret->y} : Json()}};
}

Point point_in(const Json& pair) {
    return {pair.at(0).get<int>(), pair.at(1).get<int>()};
}

Size size_in(const Json& request) {
    const Point corner = point_in(request.at("size"));
    return {corner.x, corner.y};
}

std::uint64_t seed_for(const Json& request) {
    return parse_seed(request.value("seed", "")).value_or(std::random_device()() % fresh_seed_limit);
}

Player opened(const Json& request) {
    std::vector<Source> sources;
    for (const Json& source : request.at("sources")) {
        sources.push_back({source.at("name"), source.at("text")});
    }
    return {sources, seed_for(request), size_in(request), request.at("lineMode").get<bool>()};
}

void paste(Player& player, const std::string& text) {
    for (const char32_t character : decode_utf8(text)) {
        player.press({Key::Code::pasted, character});
    }
}

void carry_out(Player& player, const std::string& what, const Json& request, Json& answer) {
    const std::string text = request.value("text", "");
    if (const std::optional<Key> key = key_named(text); what == "key" && key) {
        player.press(*key);
    } else if (what == "paste") {
        paste(player, text);
    } else if (what == "click" || what == "right-click") {
        player.press({.code = what == "click" ? Key::Code::click : Key::Code::right_click,
                      .point = point_in(request.at("cell"))});
    } else if (what == "wheel-up" || what == "wheel-down") {
        player.press({.code = what == "wheel-up" ? Key::Code::wheel_up : Key::Code::wheel_down,
                      .point = point_in(request.at("cell"))});
    } else if (what == "resize") {
        player.resize(size_in(request));
    } else if (what == "line") {
        player.submit(text);
    } else if (what == "mode") {
        player.set_line_mode(request.at("lineMode").get<bool>());
    } else if (what == "new") {
        player.start_anew(seed_for(request));
    } else if (what == "games") {
        for (const auto& [path, label] : player.kept_games()) {
            answer["games"].push_back({{"path", path}, {"label", label}});
        }
    } else if (what == "file") {
        player.open_file(text);
    } else if (const Game* game = player.game(); what == "download" && game != nullptr) {
        const Words title = words_of(game->world().title);
        answer["save"] = {{"name", (title.empty() ? "game" : clip(join(title, "-"), 40)) + ".save"},
                          {"text", game->save_text()}};
    }
}

} // namespace

const std::string& Protocol::answer(std::string_view request) {
    Json answer = Json::object();
    try {
        const Json asked = Json::parse(request);
        const auto what = asked.at("do").get<std::string>();
        if (what == "sizes") {
            answer["wide"] = {smallest_screen.width, smallest_screen.height};
            answer["upright"] = {smallest_upright_screen.width, smallest_upright_screen.height};
            return answer_ = answer.dump();
        }
        Player& player = what == "open" ? player_.emplace(opened(asked)) : player_.value();
        carry_out(player, what, asked, answer);
        player.keep();
        const Player::News news = std::exchange(player.news, {});
        answer.update({{"said", news.said},
                       {"notice", news.notice},
                       {"wantsFile", news.wants_file},
                       {"hasQuit", news.has_quit},
                       {"hasGame", player.game() != nullptr}});
        if (player.screen() != nullptr) {
            Grid grid = player.screen()->draw();
            answer["frame"] = frame_after(shown_, grid);
            shown_ = std::move(grid);
        }
    } catch (const std::exception& failure) {
        answer = {{"notice", failure.what()}};
    }
    return answer_ = answer.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace frupal::web

frupal::web::Protocol* open_player() {
    return std::make_unique<frupal::web::Protocol>().release(); // It lasts as long as the page.
}

const char* ask_player(frupal::web::Protocol* protocol, const char* request) {
    return protocol->answer(request).c_str();
}
