#pragma once

#include "command/interpretation.hpp"

namespace frupal {

/// What sort of news a paragraph is, so that a screen can colour it.
enum class Tone : std::uint8_t {
    plain,
    /// A title, or a room's name.
    heading,
    /// Something gained.
    good,
    /// Something that the hero cannot do, or a line that was not understood.
    refusal,
    /// Low stamina, death, a rule gone wrong.
    danger,
    clue,
    question,
    /// About the game and not the story: a correction, an undo.
    note
};

/// A stretch of a paragraph that the world has styled. Only a screen shows it.
struct StyledSpan {
    /// In bytes of the paragraph's text. Spans are in order, and do not overlap.
    std::size_t first = 0;
    std::size_t size = 0;
    bool bold = false;
    bool italic = false;
    std::optional<Color> color;
};

struct Paragraph {
    /// May hold line breaks.
    std::string text;
    Tone tone = Tone::plain;
    std::vector<StyledSpan> spans;

    /// The styles are kept if the new text has the old one in it.
    void rewrite(std::string changed);
};

/// What the line asks of the interface. A screen may show its own page in place of the reply's text.
enum class Request : std::uint8_t { none, quit, help, inventory, overview, journal };

/// The answer to one line.
struct Reply {
    std::vector<Paragraph> paragraphs;
    std::optional<ErrorKind> error;
    /// The cells that the line discovered.
    std::vector<Location> discovered;
    /// The rules that the line set off and the rooms that it entered, in order.
    std::vector<RuleId> rules;
    std::vector<RoomId> rooms;
    /// The varying texts in it that have yet to be counted as shown.
    std::vector<VariationId> shown;
    Request request = Request::none;
    /// The game was restarted or restored, perhaps in another world.
    bool new_game = false;
    /// What its turns have taken, with finding the way and looking around after each.
    std::size_t work = 0;

    /// Each turn's work is limited, but a line can ask for thousands of turns, and has to stop somewhere.
    bool is_long_since(std::size_t earlier_work) const {
        return work - earlier_work > 2 * most_work_in_a_turn;
    }

    /// Passes over an empty text. Its marks become spans, and entries of `shown`.
    void add(std::string text, Tone tone = Tone::plain);
    /// The paragraphs, one to a line.
    std::string text() const {
        std::string all;
        for (const Paragraph& paragraph : paragraphs) {
            all.append(all.empty() ? "" : "\n").append(paragraph.text);
        }
        return all;
    }
};

/// The next line may answer by number, counted from 1, or in words. Any other command drops the question.
struct Question {
    std::string text;
    std::vector<std::string> choices;
    /// The choices are yes and no, in that order.
    bool confirms = false;
    /// A rule asked it, so it is part of the state, and only a command can drop it.
    bool is_the_worlds = false;
};

} // namespace frupal
