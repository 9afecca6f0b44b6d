#pragma once

#include "analysis/loose_things.hpp"
#include "solve/successors.hpp"

#include <bitset>

namespace frupal {

/// Proves that there is no dead end without trying every room for every thing that can be dropped. States
/// that differ only in the rooms where loose things lie are one node, which keeps a set of rooms for each.
/// Such things are strewn. A node is winnable if it is so wherever among those rooms they lie.
class StrewnSearch {
public:
    enum class Status : std::uint8_t { unfinished, no_dead_end, no_proof };

    explicit StrewnSearch(const Problem& problem);
    StrewnSearch(const StrewnSearch&) = delete;
    StrewnSearch& operator=(const StrewnSearch&) = delete;
    ~StrewnSearch() = default;

    /// Goes on for about `allowance` states.
    Status run(std::uint64_t allowance);

private:
    static constexpr std::size_t most_rooms = 128;
    using Rooms = std::bitset<most_rooms>;
    /// One bit for each loose thing.
    using Subset = std::uint32_t;

    struct Edge {
        std::uint32_t to = 0;
        /// The strewn things that have to be here for it, and those that it leaves where they are.
        Subset named = 0;
        Subset untouched = 0;

        bool operator==(const Edge&) const = default;
    };

    struct Node {
        NodeId state;
        RoomId here;
        /// By loose thing: where it could lie, which is no room unless it is strewn; and where it could lie
        /// and the game be sure to be winnable.
        std::vector<Rooms> rooms;
        std::vector<Rooms> safe_rooms;
        std::vector<Edge> edges;
        /// The strewn things whose actions have been tried; none before the first expansion.
        std::optional<Subset> tried;
        bool is_waiting = false;
        bool is_winnable = false;
    };

    /// Where strewn things are kept, which is no room of the world.
    Location limbo() const { return Location(RoomId(problem_.world.rooms.size())); }
    /// The node of a state, once the loose things that lie in rooms are strewn.
    std::uint32_t node_for(State state);
    void widen(std::uint32_t node, std::size_t loose, const Rooms& rooms);
    void visit(std::uint32_t number);
    void expand(std::uint32_t node, Subset named);
    /// Whether the turn could have gone another way for where strewn things lie.
    bool is_doubtful(View before, const Expander::Successor& successor) const;
    /// Returns whether more is now known of it.
    bool judge(Node& node);
    Status conclude();

    Problem problem_;
    LooseThings loose_;
    /// The things that an action has to name, in the expansion that is under way.
    Things named_;
    Expander expander_;
    /// The first stands for every game that is won.
    std::deque<Node> nodes_;
    /// By state of the expander; 0 if it has no node.
    std::vector<std::uint32_t> numbers_;
    std::deque<std::uint32_t> waiting_;
    std::size_t edges_ = 0;
    Status status_ = Status::unfinished;
};

} // namespace frupal
