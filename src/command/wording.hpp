#pragma once

#include "command/interpretation.hpp"
#include "command/recital.hpp"
#include "engine/rules/evaluate.hpp"

namespace frupal {

/// What a message is about.
struct About {
    ThingId noun;
    ThingId second;
    std::optional<Value> number;
    std::optional<Direction> direction;
};

/// Puts things, places, texts and messages into English, as they stand now.
class Wording {
public:
    enum class Use : std::uint8_t {
        /// For the menu and the parser: no styles, and each varying text as it was last shown.
        plain,
        /// The same with styles, for a reply that only reminds the player.
        retold,
        /// For a reply: varying texts move on. This and `retold` give texts with the marks of marks.hpp.
        told
    };

    /// Plain, with the first part of each varying text.
    explicit Wording(View view) : view_(view) {}
    Wording(View view, const Recital& recital, Use use) : view_(view), recital_(&recital), use_(use) {}

    View view() const { return view_; }

    std::string message(MessageId id, const About& about = {}, Parameters parameters = {}) const;
    /// A message as a Failure of that kind.
    Failure not_here(MessageId id, const About& about = {}, Parameters parameters = {}) const {
        return {ErrorKind::not_here, message(id, about, parameters)};
    }
    Failure not_understood(MessageId id, const About& about = {}, Parameters parameters = {}) const {
        return {ErrorKind::not_understood, message(id, about, parameters)};
    }
    /// Whether a word is in a message that is a list of words.
    bool lists(MessageId id, std::string_view word) const;
    /// One of the world's texts; empty for none. In a thing's own text, `it` and `noun` are that thing.
    std::string text(TextId id, ThingId self = {}) const;
    std::string phrase(const Phrase& phrase) const;

    /// A text in plain words, once for each way in which it varies, up to a limit.
    Words versions(TextId id, const Context& context) const;
    /// A text with a context of its own.
    std::string expand(const Text& text, const Context& context) const;

    std::string name(ThingId thing) const;
    std::string with_article(ThingId thing, Article article) const;
    /// "a" or "an".
    std::string indefinite_article(std::string_view name) const;
    std::string direction_name(Direction direction) const;
    /// The name of a room, or of the map that a cell is on.
    std::string area_name(Location place) const;

    /// "a, b and c"
    std::string list(const Words& items) const;
    /// "a, b, c"
    std::string series(const Words& items) const;
    /// "a lamp and 2 coins", on one line whatever the world's layout of lists.
    std::string tally(const Things& things) const;
    /// "2 north and 1 east"
    std::string offset(Point offset) const;
    /// "30 coins": a number with a stat's name.
    std::string amount(Value number, VariableId stat) const;
    std::string stat_name(VariableId stat) const;

private:
    class Writer;

    /// Null for an id that there is not.
    const Text* text_of(MessageId id) const;
    /// A message that has a unit, or a parameter with nothing to read, needs other parameters than it is
    /// given.
    std::string message_with_more(MessageId id, const Text& text, const Action& about,
                                  Parameters given) const;
    std::string ellipsis() const;
    std::size_t part_of(VariationId id) const;
    std::string article_and_name(ThingId thing, Article article, std::string noun) const;
    std::string location(Location where, Article article) const;

    View view_;
    /// A name may mention a name, even its own.
    int depth_ = 0;
    const Recital* recital_ = nullptr;
    Use use_ = Use::plain;
    /// Without a recital, the part that every varying text shows.
    std::size_t part_ = 0;
};

} // namespace frupal
