#pragma once

#include "command/recital.hpp"
#include "engine/state/view.hpp"

#include <array>
#include <set>

namespace frupal {

/// One thing that the player has learnt.
struct Discovery {
    enum class Sort : std::uint8_t {
        /// `subject` is a cell that has been in sight.
        cell,
        /// `subject` is a room that has been entered, even in the dark.
        room,
        /// `subject` is a room that has been seen with light.
        room_seen,
        /// `subject` is a thing, and `detail` the place where it was seen, or the hero if it was carried.
        thing,
        /// `subject` is a clue, and `detail` the place where it was read.
        clue,
        /// Going `direction` from the place `subject` led to the place `detail`.
        way,
        /// A journey tried `direction` from the place `subject`, and got nowhere. A `detail` says that
        /// the way has since led there.
        barred,
        /// A rule refused a step `direction` from the place `subject`, in the world's own words.
        warned,
        /// The exit `direction` of the place `subject` has an `if`. It was seen to lead to `detail`, or
        /// nowhere.
        exit,
        /// Entering the place `subject` did harm, or threw the hero elsewhere. With a `detail`, it no longer
        /// does.
        hazard,
        /// Entering the cell `subject` did harm because of its terrain, whose id is `value`.
        harmful_terrain,
        /// `fact` has changed out of sight, and the player still takes it to have `value`.
        remembered,
        /// The player has seen how `fact` really stands.
        seen_again,
        /// The varying text whose id is `value` went into a reply.
        shown
    };

    Sort sort = Sort::cell;
    Location subject;
    Direction direction = Direction::north;
    Location detail;
    Fact fact = Fact::core(Fact::Core::here);
    Value value = 0;

    bool is_of_a_fact() const { return sort == Sort::remembered || sort == Sort::seen_again; }
    auto operator<=>(const Discovery&) const = default;
};

/// What the player has been shown. No rule reads it, so it lives beside the state. It only ever grows at
/// the end, so undoing is cutting it back to an earlier size.
class Knowledge {
public:
    using Sort = Discovery::Sort;

    explicit Knowledge(const World& world, std::uint64_t seed = 0);

    bool discovered(Location cell) const {
        return cell.is_cell() && cells_[cell.map().index()][cell_index(cell)];
    }
    /// The same for all of a map's cells, in the order of its tiles.
    const std::vector<bool>& discovered_cells(MapId map) const { return cells_[map.index()]; }
    bool entered(RoomId room) const { return latest(Sort::room, Location(room)).has_value(); }
    bool seen(RoomId room) const { return latest(Sort::room_seen, Location(room)).has_value(); }
    bool seen(ThingId thing) const {
        return thing.index() < thing_notes_.size() && thing_notes_[thing.index()] != unseen;
    }
    bool has_read(ThingId clue) const { return latest(Sort::clue, Location(clue)).has_value(); }
    /// Where going that way led the last time, or nowhere if it is untried. A cell's exit is `in`.
    Location way(Location from, Direction direction) const {
        return latest(Sort::way, from, direction).value_or(Location::nowhere());
    }
    /// The same, but nowhere for a room that has only been entered in the dark.
    Location seen_way(Location from, Direction direction) const {
        const Location to = way(from, direction);
        return to.is_cell() || (to.is_room() && seen(to.room())) ? to : Location::nowhere();
    }
    bool barred(Location from, Direction direction) const {
        return stands(latest(Sort::barred, from, direction));
    }
    bool was_warned(Location from, Direction direction) const {
        return latest(Sort::warned, from, direction).has_value();
    }
    /// Where an exit with an `if` led when it was last in sight; none if it never was.
    std::optional<Location> seen_exit(Location place, Direction way) const {
        return latest(Sort::exit, place, way);
    }
    bool is_hazard(Location place) const { return stands(latest(Sort::hazard, place)); }
    bool is_harmful(TerrainId terrain) const { return harmful_.contains(terrain); }
    /// The facts that have changed out of sight, with the values that the player remembers.
    const std::map<Fact, Value>& remembered() const { return remembered_; }
    /// Where the thing was last seen, or nowhere.
    Location last_seen(ThingId thing) const {
        return seen(thing) ? notes_[thing_notes_[thing.index()]].detail : Location();
    }

    /// The least X of a discovered cell. The map has to have one.
    int westmost(MapId map) const { return westmost_[map.index()].back(); }
    /// Changes whenever a note of this sort is learnt or cut back, so that what is made of them can be kept.
    std::uint64_t revision(Sort sort) const { return revisions_[static_cast<std::size_t>(sort)]; }

    const Recital& recital() const { return recital_; }

    /// The showings of varying texts that are counted, but not yet in the log. A line such as a misspelling
    /// is no step of undo, so its showings wait for the next that is.
    const std::vector<VariationId>& unlogged() const { return unlogged_; }
    void count_showings(const std::vector<VariationId>& shown);
    /// Takes back unlogged ones: one of this text, or all after so many.
    void uncount_showing(VariationId id);
    void uncount_showings(std::size_t kept);
    void log_showings();

    /// Returns whether it was news.
    bool learn(const Discovery& discovery);
    /// Learns the cells between two corners, in reading order, and appends those that were news. Returns how
    /// many it looked at, which is few when the last call covered most of them.
    std::size_t discover(MapId map, Point first, Point last, std::vector<Location>& news);

    /// In the order learnt.
    const std::vector<Discovery>& log() const { return log_; }
    /// The log without its cells and its facts. A thing has one note, which says where it was last seen.
    const std::vector<Discovery>& notes() const { return notes_; }
    void cut_back(std::size_t size);

    /// About the memory that the log spends on what has since been learnt anew.
    std::size_t outdated_bytes() const {
        return outdated_ * (sizeof(Discovery) + sizeof(std::optional<Value>));
    }
    /// Replaces the first so many entries of the log with what they come to, and returns how many that is.
    /// The log can no longer be cut back among them.
    std::size_t condense(std::size_t count);
    /// For showings that condense() has taken from the log.
    void add_showings(VariationId id, std::size_t count) { recital_.counts[id.index()] += count; }

private:
    using Key = std::tuple<Sort, Location, Direction>;

    static constexpr std::size_t unseen = std::numeric_limits<std::size_t>::max();

    struct Square {
        MapId map;
        Point first;
        Point last;
    };

    /// The `detail` of the latest such note, if there is one.
    std::optional<Location> latest(Sort sort, Location subject, Direction direction = Direction::north) const;
    /// Whether a warning has been noted, and not withdrawn since.
    static bool stands(std::optional<Location> detail) { return detail && !detail->is_place(); }
    bool learn_thing(const Discovery& sighting);
    void unlearn_thing(ThingId thing);
    /// Returns the value that it replaces.
    std::optional<Value> remember(Fact fact, std::optional<Value> value);
    std::size_t cell_index(Location cell) const { return world_->maps[cell.map()].index_of(cell.point()); }

    const World* world_;
    std::vector<std::vector<bool>> cells_;
    /// All of it is discovered.
    Square last_discovered_;
    /// For each map, the X of every cell that had none west of it when it was discovered.
    std::vector<std::vector<int>> westmost_;
    std::array<std::uint64_t, static_cast<std::size_t>(Sort::seen_again) + 1> revisions_{};
    std::vector<Discovery> log_;
    std::vector<Discovery> notes_;
    /// For each thing, its position in `notes_`; and for any other subject, all of its positions.
    std::vector<std::size_t> thing_notes_;
    std::map<Key, std::vector<std::size_t>> index_;
    std::multiset<TerrainId> harmful_;
    std::map<Fact, Value> remembered_;
    /// What each discovery of a fact or a thing replaced, for cut_back().
    std::vector<std::optional<Value>> replaced_;
    /// How many entries of the log replace another, or count a showing.
    std::size_t outdated_ = 0;
    Recital recital_;
    std::vector<VariationId> unlogged_;
};

} // namespace frupal
