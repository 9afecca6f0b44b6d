#pragma once

#include "engine/state/turn.hpp"

#include <optional>
#include <vector>

// A mechanic is a verb's standard behaviour, with a declaration of what it applies to, needs, changes and
// implies. The parser's guesses, the menu, `use`, `check` and the solver read the declaration and know no
// verb. tests/properties/mechanics_test.cpp holds each declaration to what the behaviour really does.
//
// To add one, define `Mechanic VERB_mechanic()` in a file of this folder, and give VERB its forms in
// grammar/vocabulary.yaml. The build finds it by that name. wearing.cpp is a short example.
namespace frupal {

/// Something that is true or false of a thing. The first three are about the action's actor.
enum class Trait : std::uint8_t {
    /// Directly in the actor's hands; or there at any depth; or held and worn.
    held,
    carried,
    wearing,
    open,
    locked,
    switched_on,
    fixed,
    for_sale,
    /// It, or a holder that it is sold with, costs something that has yet to be paid.
    unpaid
};

/// A statement about an action's noun.
struct Atom {
    Trait trait = Trait::held;
    bool value = true;

    bool operator==(const Atom&) const = default;
};

/// What has to be true for the behaviour to succeed.
struct Need {
    Atom atom;
    /// If it is given, the engine refuses with this before the behaviour runs. If not, the behaviour sees to
    /// it.
    MessageId refusal;
    /// The implied action that is tried on the noun to make it so, if any.
    VerbId by;
};

/// A set of facts that a behaviour may change by itself, its implied actions aside.
struct Write {
    enum class Subject : std::uint8_t { noun, second, contents_of_noun, any_thing, actor };
    enum class Aspect : std::uint8_t {
        /// A thing's location, along with its `worn` and `owned`; or the hero's place, holder and visited
        /// rooms.
        location,
        property,
        /// These three are the hero's. An ending may be a win.
        stamina,
        money,
        ending,

        // The rest are narrower. Each lets `check` and the solver rule more out.

        /// The actor goes through an open exit, or to the next cell.
        step,
        /// The thing leaves play.
        removal,
        /// A treasure leaves play, adds its `worth` to the money, and may `win`.
        collection,
        /// Food leaves play, and adds what it `restores` to the stamina.
        meal,
        /// Stamina falls, or money does. Either may be fatal.
        effort,
        payment
    };

    Subject subject = Subject::noun;
    Aspect aspect = Aspect::location;
    PropertyId property;
};

namespace writes {
using enum Write::Subject;
constexpr Write location_of(Write::Subject subject) {
    return {subject, Write::Aspect::location};
}
constexpr Write state(PropertyId property, Write::Subject subject = noun) {
    return {subject, Write::Aspect::property, property};
}
/// The hero dies when it runs out, so it comes with `ending`.
inline constexpr Write stamina{actor, Write::Aspect::stamina};
inline constexpr Write money{actor, Write::Aspect::money};
inline constexpr Write ending{actor, Write::Aspect::ending};
inline constexpr Write step{actor, Write::Aspect::step};
inline constexpr Write meal{noun, Write::Aspect::meal};
inline constexpr Write effort{actor, Write::Aspect::effort};
inline constexpr Write payment{actor, Write::Aspect::payment};
constexpr Write removal_of(Write::Subject subject) {
    return {subject, Write::Aspect::removal};
}
constexpr Write collection_of(Write::Subject subject) {
    return {subject, Write::Aspect::collection};
}
inline std::vector<Write> nothing() {
    return {};
}
} // namespace writes

/// What can run short, and so make a behaviour fail though its noun is ready.
enum class Resource : std::uint8_t { money, room_in_hands, room_in_second, key };

/// How far away an action's noun may be.
enum class Range : std::uint8_t {
    touch,
    /// It may be behind glass.
    sight,
    /// It may be in any cell in sight too.
    distance
};

/// What a behaviour's outcome depends on.
enum class Reads : std::uint8_t {
    /// Only what is declared, and the things that the action names. It acts only on things at hand.
    declared,
    /// Anything but the number of the turn. The solver then proves nothing without trying every action.
    any_fact,
    /// The turn too, so that no two states are alike.
    any_fact_and_turn
};

struct Mechanic {
    using ThingTest = bool (*)(View, ThingId);

    // What it applies to.

    /// If set, only a world with this feature has the mechanic. In any other, the verb only replies.
    bool Features::*feature = nullptr;
    /// Nobody can type it, and no rule can name it. Other mechanics use it through standard_behaviour().
    bool is_internal = false;
    bool takes_noun = true;
    Range range = Range::touch;
    /// False for a noun that is always refused. Null for any.
    bool (*applies)(const Definition&) = nullptr;
    /// Whether a thing would be of use as the action's second. Null if the behaviour makes no use of one.
    bool (*accepts)(View, ThingId noun, ThingId second) = nullptr;
    bool requires_second = false;
    /// `prepare` may supply a second that the player left out.
    bool fills_in_second = false;
    /// Others than the hero can do it.
    bool is_for_anyone = false;

    // What `run` needs and does.

    std::vector<Need> needs;
    std::vector<Resource> resources;
    /// What is true of the noun after a success, unless it has left play.
    std::vector<Atom> gives;
    Reads reads = Reads::any_fact;
    /// None stands for anything.
    std::optional<std::vector<Write>> writes;
    /// Every verb that `prepare`, `redirect` or `run` may perform. Read it through implied_verbs().
    std::vector<VerbId> implies;

    // How it is suggested to a player. A low rank comes first.

    /// Narrows what the parser guesses and the menu offers. Null for every noun that is ready.
    ThingTest is_likely = nullptr;
    /// Whether the menu offers it for a likely noun. Null for never.
    ThingTest is_offered = always;
    int menu_rank = last_rank;
    /// The action that "use THING" or "use THING on TARGET" may come to. `target` may be none.
    std::optional<Action> (*use)(View, ThingId thing, ThingId target) = nullptr;
    int use_rank = last_rank;

    // The behaviour, in the order in which its parts run.

    /// Before any rule: the form that rules are to see, if it is not this one.
    std::optional<Action> (*prepare)(Turn&, const Action&) = nullptr;
    /// In place of the verb's reply, for a noun that it does not apply to.
    Outcome (*refuse)(Turn&, const Action&) = nullptr;
    /// Where the action is only another way to say an implied one, performs that. It changes nothing by
    /// itself.
    std::optional<Outcome> (*redirect)(Turn&, const Action&) = nullptr;
    /// Null if it only redirects.
    Outcome (*run)(Turn&, const Action&) = nullptr;

    static constexpr int last_rank = 1000;
    static bool always(View /*view*/, ThingId /*thing*/) { return true; }
};

/// Indexed by VerbId: the verbs that have one are the first of every world.
std::span<const Mechanic> all_mechanics();

/// Null for a verb that only replies.
const Mechanic* mechanic_for(VerbId verb);
/// Null too if the world lacks the mechanic's feature.
const Mechanic* mechanic_for(const World& world, VerbId verb);

/// Whether a verb needs its things to be within arm's length.
bool touches(const World& world, VerbId verb);

/// The verbs of the mechanics, by one of their ranks.
std::vector<VerbId> verbs_by(int Mechanic::*rank);

/// Every verb that an action may come to perform, at any depth, its own included.
std::vector<VerbId> implied_verbs(const World& world, VerbId verb);

bool holds(View view, Atom atom, ThingId thing, ThingId actor = {});

/// Whether the verb makes sense for a thing as it is now: it applies, and is not plainly done or impossible.
/// A price does not count, since naming it is a sensible answer. True for a verb with no mechanic.
bool suits(View view, VerbId verb, ThingId thing);

/// What a verb does when no `instead` rule takes its place.
Outcome standard_behaviour(Turn& turn, const Action& action);

} // namespace frupal
