#pragma once

#include "engine/rules/evaluate.hpp"

#include <variant>

namespace frupal {

enum class Mood : std::uint8_t { plain, gain, refusal, aside };

namespace event {

/// One of the world's own texts.
struct Said {
    Phrase phrase;
    Mood mood = Mood::plain;
};

/// One of the engine's messages, with what it is about.
struct Reported {
    MessageId message;
    ThingId noun;
    ThingId second;
    std::optional<Value> number;
    std::optional<Direction> direction;
    Mood mood = Mood::plain;
    /// Whose action it reports; none for the hero's. The turn fills it in.
    ThingId actor;
};

/// A thing with `announce`, or somebody who walked, is now in another place. Either place may be nowhere.
struct Moved {
    ThingId thing;
    Location from;
    Location to;
};

/// The hero is now in a new place, and has yet to collect what is there.
struct Arrived {
    Location from;
    /// The way taken; none if a rule moved the hero.
    std::optional<Direction> direction;
};

struct Bumped {
    Direction direction;
};

/// At the whole place, or one way.
struct Looked {
    std::optional<Direction> direction;
};

struct Examined {
    ThingId thing;
};

struct LookedInside {
    ThingId holder;
};

struct Read {
    ThingId thing;
};

struct ListedInventory {};

/// The status is no longer `playing`.
struct Ended {
    Phrase phrase;
};

/// The hero died of paying for a step or for work.
struct Exhausted {
    /// What the work was on, if it was work.
    ThingId obstacle;
};

} // namespace event

using Event = std::variant<event::Said, event::Reported, event::Moved, event::Arrived, event::Bumped,
                           event::Looked, event::Examined, event::LookedInside, event::Read,
                           event::ListedInventory, event::Ended, event::Exhausted>;

/// Hears each event as it happens, so that it can describe the state of that moment and not the turn's last.
class Listener {
public:
    virtual ~Listener() = default;
    virtual void hear(const Event& event) = 0;
    /// A rule has matched, and its effects come next.
    virtual void rule_runs(RuleId /*rule*/) {}
    virtual void rule_has_run(RuleId /*rule*/) {}
    /// Around each action, nested ones too, in a world with `quiet` rules.
    virtual void action_starts() {}
    virtual void action_ends() {}
};

} // namespace frupal
