#pragma once

#include "solve/state_codec.hpp"

#include <deque>

namespace frupal {

using NodeId = Id<struct NodeTag>;

/// The states that a search has reached, each with the move that first led to it. It holds millions.
class SearchTree {
public:
    struct Node {
        NodeId parent;
        /// Which of the parent's successors it is, counted in the order in which they are made.
        std::uint32_t move = 0;
        /// The node before it with the same key but another purse.
        NodeId twin;
        std::uint32_t key_size = 0;
        const char* key_bytes = nullptr;
        Purse purse;

        std::string_view key() const { return {key_bytes, key_size}; }
    };

    struct Added {
        NodeId node;
        /// False if `node` was there already, with the same key and as full a purse.
        bool is_new = false;
    };

    Added add(std::string_view key, Purse purse, NodeId parent, std::uint32_t move);
    /// The same, but not until catch_up(). Meanwhile its slot comes from memory, which is the slow part of
    /// adding.
    void add_later(std::string_view key, Purse purse, NodeId parent, std::uint32_t move);
    void catch_up();
    /// The latest node with this key, or none.
    NodeId find(std::string_view key) const { return slots_[slot_for(key, hash_of(key))].node; }
    /// Whether a later node has the same key and a fuller purse.
    bool is_dominated(NodeId id) const;

    const Node& operator[](NodeId id) const { return nodes_[id.index()]; }
    std::size_t size() const { return nodes_.size(); }
    std::size_t bytes() const;

    /// From the root down to this node.
    std::vector<NodeId> nodes_to(NodeId id) const;

private:
    struct Slot {
        NodeId node;
        std::uint32_t hash = 0;
    };

    struct Waiting {
        std::size_t key_size = 0;
        std::uint32_t hash = 0;
        Purse purse;
        NodeId parent;
        std::uint32_t move = 0;
    };

    Added add(std::string_view key, std::uint32_t hash, Purse purse, NodeId parent, std::uint32_t move);
    static std::uint32_t hash_of(std::string_view key);
    std::size_t slot_for(std::string_view key, std::uint32_t hash) const;
    const char* keep(std::string_view key);
    void grow();

    std::deque<Node> nodes_;
    /// The keys, end to end in blocks that never move.
    std::deque<std::string> blocks_;
    std::size_t key_bytes_ = 0;
    /// Open addressing; the size is a power of two.
    std::vector<Slot> slots_{256};
    std::size_t used_slots_ = 0;
    std::vector<Waiting> waiting_;
    /// End to end.
    std::string waiting_keys_;
};

} // namespace frupal
