// Things that the hero cannot get at, or the player cannot tell apart.
#include "check/passes.hpp"
#include "platform/counted.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

/// The words of a name in order, and the other words that it answers to.
using Naming = std::pair<Words, std::set<std::string>>;

/// None for a name that changes in play.
std::optional<Naming> naming_of(const World& world, const Definition& definition) {
    std::string name;
    for (const Segment& segment : world.texts[definition.name]) {
        if (segment.role != Segment::Role::literal) {
            return std::nullopt;
        }
        name += segment.literal;
    }
    Naming naming{words_of(name), {definition.words.begin(), definition.words.end()}};
    for (const std::string& word : naming.first) {
        naming.second.erase(word);
    }
    return naming;
}

/// `axe` and `{is: axe, price: 10}` are the same thing to a player who has both.
bool is_same_in_use(const Definition& one, const Definition& other) {
    const auto traits = [](const Definition& definition) {
        return std::tie(definition.id, definition.description, definition.text, definition.removes,
                        definition.rating, definition.restores, definition.crosses, definition.sight,
                        definition.key);
    };
    return traits(one) == traits(other);
}

class Namesakes {
public:
    Namesakes(const WorldAnalysis& analysis, const Routes& routes, Problems& problems)
        : analysis_(analysis), world_(analysis.world), routes_(routes), problems_(problems),
          guarded_(world_) {
        std::map<Naming, DefinitionId> first_named;
        for (const DefinitionId id : world_.definitions.keys()) {
            const std::optional<Naming> naming = naming_of(world_, world_.definitions[id]);
            namings_.add(naming ? first_named.try_emplace(*naming, id).first->second : DefinitionId());
        }
        for (const Rule& rule : world_.rules) {
            for (const Pattern& pattern : rule.patterns) {
                if (pattern.noun && pattern.trigger != Trigger::after &&
                    (!pattern.verb || analysis.operators.is(pattern.verb, OperatorForm::acquisition))) {
                    guarded_.add(pattern.noun);
                }
            }
        }
    }

    void warn() {
        Things things = world_.copies.keys();
        std::erase_if(things, [this](ThingId thing) { return !is_named_by_words(thing); });
        // By naming and place, and by naming and component.
        std::map<std::pair<DefinitionId, Location>, ThingId> first_there;
        std::map<std::pair<DefinitionId, std::size_t>, ThingId> first_portable;
        for (const ThingId thing : things) {
            for (const Location place : places_of(thing)) {
                compare(thing, first_there.try_emplace({naming(thing), place}, thing).first->second);
                if (is_portable(thing)) {
                    first_portable.try_emplace({naming(thing), routes_.component(place)}, thing);
                }
            }
        }
        for (const ThingId thing : things) {
            for (const Location place : places_of(thing)) {
                const auto portable = first_portable.find({naming(thing), routes_.component(place)});
                if (portable != first_portable.end() && !is_moved(thing)) {
                    compare(thing, portable->second);
                }
            }
        }
    }

private:
    DefinitionId naming(ThingId thing) const { return namings_[world_.copies[thing].definition]; }

    std::vector<Location> places_of(ThingId thing) const {
        std::vector<Location> places = analysis_.places_of(thing);
        std::erase_if(places, [this](Location place) { return !analysis_.reaches(place); });
        return places;
    }

    /// A player tells doors apart by direction, and collects treasure in the open without naming it.
    bool is_named_by_words(ThingId thing) const {
        const View view = analysis_.view;
        const ThingId holder = view.location(thing).thing();
        return analysis_.possible.reach.has(thing) && namings_[view.definition_id(thing)] &&
               !view.is(thing, Kind::door) && view.position(thing) != Position::part &&
               (holder ? view.is(holder, Kind::container) || view.is(holder, Kind::supporter)
                       : !view.is(thing, Kind::treasure) || view.for_sale(thing));
    }

    /// A rule may be swapping it for its namesake.
    bool is_moved(ThingId thing) const {
        return analysis_.moved.has_ancestor_of(world_.copies[thing].definition);
    }

    bool is_portable(ThingId thing) const {
        const View view = analysis_.view;
        const bool used_on_the_spot =
            view.is(thing, Kind::treasure) || (view.is(thing, Kind::food) && view.for_sale(thing));
        return !view.has(thing, property::fixed) && !used_on_the_spot && !is_moved(thing) &&
               !guarded_.has_ancestor_of(view.definition_id(thing));
    }

    void compare(ThingId thing, ThingId other) {
        const View view = analysis_.view;
        const DefinitionId one = view.definition_id(thing);
        const DefinitionId two = view.definition_id(other);
        if (is_same_in_use(world_.definitions[one], world_.definitions[two]) ||
            !told_.emplace(std::min(one, two), std::max(one, two)).second) {
            return;
        }
        // The world's own file is where it can be mended.
        if (spot_of(thing).file > spot_of(other).file) {
            std::swap(thing, other);
        }
        problems_.warn(spot_of(thing),
                       "a player cannot tell {} from {} ({}): they can be at hand together, and share every "
                       "word; give one another `name`",
                       analysis_.name(thing), analysis_.name(other),
                       analysis_.line(spot_of(other), spot_of(thing)));
    }

    /// Its definition if that is in the world's own file, and else the mention.
    Spot spot_of(ThingId thing) const {
        const auto named = analysis_.origins.definitions.find(world_.copies[thing].definition);
        return named != analysis_.origins.definitions.end() && named->second.file == Origins::own_file
                   ? named->second
                   : analysis_.origins.copies[thing];
    }

    const WorldAnalysis& analysis_;
    const World& world_;
    const Routes& routes_;
    Problems& problems_;
    /// The first definition with the same Naming, or none.
    Table<DefinitionId, DefinitionId> namings_;
    /// A rule may keep it from being taken.
    DefinitionSet guarded_;
    std::set<std::pair<DefinitionId, DefinitionId>> told_;
};

/// It is among its holder's `things`, and so shows only if the holder's kind lets it.
bool is_stowed(View view, ThingId thing) {
    const bool has_hands = view.definition(view.location(thing).thing()).has_hands;
    return view.position(thing) == (has_hands ? Position::pocketed : Position::inside);
}

/// An obstacle leaves its contents behind when it is cleared.
bool never_shows_contents(const WorldAnalysis& analysis, ThingId holder) {
    const auto hides = [&](ThingId thing) {
        const Kind kind = analysis.view.definition(thing).kind;
        return kind != Kind::container && kind != Kind::supporter && kind != Kind::obstacle;
    };
    // A holder that is itself hidden for good has the warning.
    const ThingId outer = analysis.view.location(holder).thing();
    return hides(holder) && (!outer || !hides(outer) || !is_stowed(analysis.view, holder) ||
                             analysis.moved.has_ancestor_of(analysis.view.definition_id(holder)));
}

/// Whether a rule could get at a thing that the player cannot.
bool is_brought_out(const WorldAnalysis& analysis, ThingId thing) {
    const DefinitionId id = analysis.view.definition_id(thing);
    return analysis.hidden_things_may_move || analysis.moved.has_ancestor_of(id) ||
           analysis.tried.has_ancestor_of(id);
}

} // namespace

void warn_of_things_out_of_reach(const WorldAnalysis& analysis, Problems& problems) {
    const Reach& reach = analysis.possible.reach;
    for (const ThingId holder : analysis.world.copies.keys()) {
        Things inside = reach.has(holder) ? analysis.view.contents(Location(holder)) : Things();
        const bool hides = !inside.empty() && never_shows_contents(analysis, holder);
        std::erase_if(inside, [&](ThingId thing) {
            return !is_stowed(analysis.view, thing) ||
                   (hides ? is_brought_out(analysis, thing) : reach.has(thing));
        });
        if (inside.empty() || (!hides && analysis.view.definition(holder).distant)) {
            continue;
        }
        const std::string more = inside.size() > 1 ? " and " + counted(inside.size() - 1, "other thing") : "";
        const Definition& definition = analysis.view.definition(holder);
        const std::string cause =
            hides ? "only a container or a supporter shows what it holds, and no rule moves it out"
            : !definition.openable ? "it is closed, and not `openable`"
            : definition.key
                ? fmt::format("its key '{}' is never at hand", analysis.world.definitions[definition.key].id)
                : "it is locked, and has no `key`";
        problems.warn(analysis.origins.copies[holder], "{}{} in {} cannot be reached: {}",
                      analysis.name(inside.front()), more, analysis.name(holder), cause);
    }
    for (const DefinitionId id : analysis.left_out) {
        // A library may offer more than this world uses.
        if (const Spot spot = analysis.origins.definitions.at(id); spot.file == Origins::own_file) {
            problems.warn(spot, "'{}' cannot be reached: it is in no place, and no rule brings it in",
                          analysis.world.definitions[id].id);
        }
    }
}

void warn_of_things_named_alike(const WorldAnalysis& analysis, const Routes& routes, Problems& problems) {
    Namesakes(analysis, routes, problems).warn();
}

} // namespace frupal
