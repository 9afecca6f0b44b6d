#include "game/game.hpp"

#include "engine/state/perception.hpp"
#include "game/author/author_commands.hpp"
#include "game/dialogue/world_question.hpp"
#include "narrate/describe.hpp"
#include "platform/unicode.hpp"
#include "world/limits.hpp"

namespace frupal {

Game::Game(const std::shared_ptr<const World>& world, GameOptions options)
    : sitting_(world, std::move(options), opening_), seed_is_open_(sitting_.options().seed_is_open) {
    close_opening();
}

Game::Game(OpenedSave save, GameOptions options) : sitting_(std::move(save), std::move(options), opening_) {
    close_opening();
}

Game Game::load(const StoredSave& file, GameOptions options) {
    OpenedSave save = open_save(file, options.autosaves);
    return {std::move(save), std::move(options)};
}

Reply Game::submit(std::string_view line, bool confirms) {
    Reply reply;
    sitting_.game().timeline.reset_work();
    constexpr std::size_t most = limits::line_characters;
    const bool is_too_long =
        line.size() > most && (line.size() > 4 * most || decode_utf8(line).size() > most);
    const std::string text = is_too_long ? "" : printable(without_byte_order_mark(line));
    if (trim(text).starts_with('#')) {
        take_seed(text, reply);
        return reply; // A comment, for scripts and transcripts.
    }
    seed_is_open_ = seed_is_open_ && trim(text).empty();
    if (is_too_long) {
        drop_question();
        fail(ErrorKind::not_understood, Wording(view()).message("line_too_long"_msg, {.number = most}),
             reply);
    } else {
        dialogue_.submit(sitting_, trim(text), confirms, reply);
    }
    close_reply(reply);
    sitting_.update_autosave(reply);
    dialogue_.recorder.transcribe(Wording(view()), text, reply);
    return reply;
}

bool Game::extend_opening(const Words& script) {
    for (const std::string& line : script) {
        const Reply reply = submit_scripted(line);
        if (reply.request == Request::quit) {
            return false;
        }
        if (!reply.paragraphs.empty()) {
            note(prompt() + printable(line), opening_);
            opening_.paragraphs.insert(opening_.paragraphs.end(), reply.paragraphs.begin(),
                                       reply.paragraphs.end());
        }
    }
    return true;
}

void Game::take_seed(std::string_view comment, Reply& reply) {
    const std::optional<std::uint64_t> given = seed_is_open_ ? seed_in(comment) : std::nullopt;
    if (!given) {
        return;
    }
    seed_is_open_ = false;
    Reply opening;
    sitting_.reseed(*given, opening);
    close_reply(opening);
    // Most openings do not depend on the seed, and need not be told twice.
    if (opening.text() != opening_.text()) {
        reply.paragraphs = opening.paragraphs;
    }
    reply.new_game = true;
    reply.discovered = opening.discovered;
    dialogue_.recorder.record_seed(Wording(view()), *given, reply);
}

void Game::close_opening() {
    announce_debugging(sitting_.options(), opening_);
    close_reply(opening_);
}

void Game::close_reply(Reply& reply) {
    CurrentGame& game = sitting_.game();
    worlds_question_.reset();
    if (view().status() == Status::playing && !question() && reply.request != Request::quit) {
        if (world().describe_always) {
            const Wording wording = game.telling();
            reply.add(is_lit(view()) ? describe_contents(wording, false) : wording.message("darkness"_msg));
        }
        worlds_question_ = put_worlds_question(game, reply);
    }
    game.timeline.count_showings(reply);
}

} // namespace frupal
