#pragma once

#include "game/save/save_codec.hpp"

#include <iosfwd>
#include <memory>

namespace frupal {

inline constexpr int save_format = 2;

/// What the parser and the narrator remember from one line to the next.
struct Conversation {
    Referents referents;
    /// For `again`.
    std::string last_sentence;
    Answers last_answers;
    /// Rooms are described in full on every visit.
    bool verbose = false;
    /// What the world's rules said in the last turn, so that a journey stops only for something new.
    Words last_said;

    bool operator==(const Conversation&) const = default;
};

struct SavedGame {
    std::shared_ptr<const World> world;
    Progress progress;
    Conversation conversation;
    /// What more can be done with the file that it was read from.
    enum class Source : std::uint8_t { can_grow, needs_rewriting, partly_damaged } source = Source::can_grow;
    /// Of that file: its bytes, its updates, and their weight in all.
    std::size_t size = 0;
    std::size_t updates = 0;
    std::size_t weight_of_updates = 0;
};

std::string write_save(const World& world, const Progress& progress, const Conversation& conversation);

/// Checks all of it, and throws a SaveError if any is wrong. A save of the world `at_hand` shares that one.
SavedGame read_save(std::istream& stream, const std::shared_ptr<const World>& at_hand = nullptr);
SavedGame read_save(std::string_view text, const std::shared_ptr<const World>& at_hand = nullptr);

/// Whether a file that starts like this is a save, sound or not.
bool looks_like_save(std::string_view start);

/// What a list of saves shows.
struct SaveSummary {
    std::string title;
    Value turn = 0;
    Status status = Status::playing;
    /// The hero's place in the player's words, and the path of the world's file. Format 1 has neither here.
    std::string place;
    std::string file;
};

SaveSummary summarize(View view);

/// From the first and the last lines alone. Throws a SaveError if they are not a save's.
SaveSummary summarize_save(std::string_view start, std::string_view end = {});

/// The ending, the conversation and the unlogged showings as one line of YAML.
std::string write_closing(const std::string& ending, const Conversation& conversation,
                          const std::vector<VariationId>& shown);

/// A CRC-32, as a save writes it.
std::string checksum_of(std::string_view text);

/// Throws a SaveError unless the state, and every state that undo and redo can reach, is safe to play.
void check_progress(const World& world, const Progress& progress);

} // namespace frupal
