#include "fuzz/promises.hpp"

#include "narrate/panel.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal::fuzz {
namespace {

std::vector<Offer> checked_menu(const Game& game) {
    const View view = game.view();
    for (const StatLine& line : stat_lines(view)) {
        require_printable(line.name + line.fortune);
    }
    for (const ThingLine& line : inventory_lines(view)) {
        require_printable(line.name + line.facts + line.description);
    }
    if (const std::optional<PlaceCard> card = inspect(view, game.knowledge(), view.here())) {
        require_printable(card->title + card->facts + card->description + card->exits);
    }
    std::vector<Offer> menu = offers(view, game.knowledge());
    for (const Offer& offer : menu) {
        require_printable(offer.command + offer.note);
    }
    return menu;
}

} // namespace

void require(bool holds, std::string_view promise, std::string_view evidence) {
    if (!holds) {
        throw std::logic_error("it is not true that " + std::string(promise) + ": " + printable(evidence));
    }
}

void require_printable(std::string_view text) {
    const auto steers = [](char32_t one) { return one != U'\n' && is_control(one); };
    require(!find_invalid_utf8(text) && std::ranges::none_of(decode_utf8(text), steers),
            "all text is safe to print", text);
}

Reply type(Game& game, std::string_view line) {
    Reply reply = game.submit(line);
    require_printable(reply.text());
    return reply;
}

void play_from_menu(Game& game, std::size_t turns) {
    std::vector<Offer> menu = checked_menu(game);
    for (std::size_t turn = 0; turn < turns && !menu.empty(); ++turn) {
        // Doing and going by turns, since the menu has the ways to go last.
        const std::size_t choice = turn / 2 % menu.size();
        type(game, game.question() ? "1" : menu[turn % 2 == 0 ? choice : menu.size() - 1 - choice].command);
        menu = checked_menu(game);
    }
}

void require_save_restores(Game& game) {
    game.drop_question();
    const State before = game.view().state();
    const std::string saved = type(game, "save fuzzed").text();
    // A world may have a use of its own for the word, or have changed the message.
    if (saved.find("fuzzed") != std::string::npos && saved.starts_with("Saved")) {
        const Reply reply = type(game, "restore fuzzed");
        require(reply.error != ErrorKind::refused, "a save opens", reply.text());
        require(game.view().state() == before, "a save keeps the state");
    }
}

} // namespace frupal::fuzz
