#include "web/player.hpp"

#include "generate/kinds.hpp"
#include "import/import.hpp"
#include "platform/unicode.hpp"
#include "web/public_sources.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::web {
namespace {

bool is_made_from(const World& world, const std::vector<Source>& sources) {
    const auto are_those = [&](std::span<const Source> own) {
        return std::ranges::equal(own, sources, {}, &Source::text, &Source::text);
    };
    // A save from a terminal holds the author's files.
    return are_those(world.own_sources()) || are_those(public_sources(world));
}

} // namespace

Player::Player(const std::vector<Source>& sources, std::uint64_t seed, Size size, bool line_mode)
    : world_(sources.empty() ? nullptr : load_world_sources(sources).world), seed_(seed), size_(size),
      line_mode_(line_mode) {
    const std::vector<StoredSave> saves = stored_saves();
    const auto latest = std::ranges::find(saves, true, &StoredSave::is_autosave);
    std::optional<Game> game =
        latest != saves.end() && (world_ || line_mode_) ? resumed(*latest) : std::nullopt;
    if (game && world_ && !is_made_from(game->world(), sources)) {
        news.notice = texts().paragraph("web_other_version"_msg);
    }
    play(std::move(game));
}

const Game* Player::game() const {
    return screen_ ? screen_->game() : game_in_lines_ ? &*game_in_lines_ : nullptr;
}

GameOptions Player::options() const {
    return {.seed = seed_, .confirm = true, .describe_surroundings = line_mode_, .autosaves = true};
}

Texts Player::texts() const {
    return game() != nullptr ? Texts(game()->view()) : Texts();
}

std::optional<Game> Player::resumed(const StoredSave& save) {
    try {
        return Game(open_save(save, true, world_), options());
    } catch (const SaveError& failure) {
        news.notice = texts().paragraph(
            "start_bad_save"_msg,
            {{"name", printable(save.name.empty() ? save.path : save.name)}, {"cause", failure.what()}});
        return std::nullopt;
    }
}

std::optional<Game> Player::reopened() {
    keep();
    if (game() == nullptr) {
        return std::nullopt;
    }
    GameOptions same = options();
    same.seed = game()->seed();
    const std::string autosave = game()->autosave_path();
    return autosave.empty() ? Game(game()->shared_world(), same) : resumed(save_at(autosave));
}

void Player::play(std::optional<Game> game) {
    if (!game && world_) {
        game.emplace(world_, options());
    }
    screen_.reset();
    game_in_lines_.reset();
    if (!line_mode_) {
        screen_.emplace(std::move(game), seed_, size_, Settings{.is_in_browser = true}, ColorDepth::shades);
    } else if (game) {
        game_in_lines_ = std::move(game);
        say(game_in_lines_->opening());
    } else {
        offer_worlds();
    }
}

void Player::press(Key key) {
    if (!screen_) {
        return;
    }
    screen_->press(key);
    news.wants_file = screen_->take_request_for_file();
    if (screen_->finished()) {
        news.has_quit = world_ != nullptr;
        play(world_ ? reopened() : std::nullopt);
    }
}

void Player::resize(Size size) {
    size_ = size;
    if (screen_) {
        screen_->resize(size);
    }
}

void Player::submit(std::string_view line) {
    if (!game_in_lines_) {
        choose_world(line);
        return;
    }
    news.said.push_back(game_in_lines_->prompt() + printable(line));
    const Reply reply = game_in_lines_->submit(line);
    say(reply);
    news.has_quit = reply.request == Request::quit && world_;
    if (reply.request == Request::quit && !world_) {
        play(std::nullopt);
    }
}

void Player::set_line_mode(bool line_mode) {
    line_mode_ = line_mode;
    play(reopened());
}

void Player::start_anew(std::uint64_t seed) {
    seed_ = seed;
    play(std::nullopt);
}

void Player::open_file(const std::string& path) {
    if (is_save_file(path)) {
        if (std::optional<Game> game = resumed(save_at(path))) {
            play(std::move(game));
        }
    } else if (const LoadResult loaded = open_world(path); loaded.world) {
        play(Game(loaded.world, options()));
    } else {
        news.notice = loaded.errors();
    }
}

void Player::keep() {
    if (screen_) {
        screen_->autosave();
    } else if (game_in_lines_) {
        game_in_lines_->finish_autosave();
    }
}

std::vector<std::pair<std::string, std::string>> Player::kept_games() const {
    std::vector<std::pair<std::string, std::string>> games;
    for (const ListedSave& save : list_saves()) {
        Words parts{save.file.is_autosave ? "" : save.file.name, save.summary.title,
                    texts()("games_turn"_msg, save.summary.turn), save.summary.place, save.date()};
        std::erase(parts, "");
        games.emplace_back(save.file.path, join(parts, ", "));
    }
    return games;
}

void Player::offer_worlds() {
    int number = 0;
    news.said.push_back(texts()("web_choose_world"_msg));
    for (const WorldSummary& world : bundled_worlds()) {
        news.said.push_back(fmt::format("{}. {}. {}", ++number, world.title, world.blurb));
    }
    for (const RandomKind& kind : random_kinds) {
        news.said.push_back(fmt::format("{}. {}. {}", ++number,
                                        texts()("random_title"_msg, {{"name", std::string(kind.id)}}),
                                        texts()(kind.blurb)));
    }
}

void Player::choose_world(std::string_view line) {
    const std::vector<WorldSummary> worlds = bundled_worlds();
    const std::int64_t number = parse_integer(trim(line)).value_or(0);
    if (number < 1 || number > std::ssize(worlds) + std::ssize(random_kinds)) {
        offer_worlds();
    } else if (const auto index = static_cast<std::size_t>(number - 1); index < worlds.size()) {
        play(Game(load_world(worlds[index].name).world, options()));
    } else {
        play(Game(random_kinds.at(index - worlds.size()).generate({.seed = seed_}).world, options()));
    }
}

void Player::say(const Reply& reply) {
    for (const Paragraph& paragraph : reply.paragraphs) {
        news.said.push_back(paragraph.text);
    }
}

} // namespace frupal::web
