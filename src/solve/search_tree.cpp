#include "solve/search_tree.hpp"

#include <algorithm>

namespace frupal {

std::uint32_t SearchTree::hash_of(std::string_view key) {
    // Only where a key is filed depends on this, never the order of a search.
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(key));
}

std::size_t SearchTree::slot_for(std::string_view key, std::uint32_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t index = hash & mask;
    while (slots_[index].node && (slots_[index].hash != hash || (*this)[slots_[index].node].key() != key)) {
        index = (index + 1) & mask;
    }
    return index;
}

const char* SearchTree::keep(std::string_view key) {
    constexpr std::size_t smallest_block = 4096;
    constexpr std::size_t largest_block = std::size_t{1} << 20;
    if (blocks_.empty() || blocks_.back().size() + key.size() > blocks_.back().capacity()) {
        blocks_.emplace_back().reserve(
            std::max(key.size(), std::clamp(key_bytes_, smallest_block, largest_block)));
        key_bytes_ += blocks_.back().capacity();
    }
    std::string& block = blocks_.back().append(key);
    return block.data() + block.size() - key.size();
}

void SearchTree::grow() {
    std::vector<Slot> larger(slots_.size() * 2);
    for (const Slot& slot : slots_) {
        std::size_t index = slot.hash & (larger.size() - 1);
        while (slot.node && larger[index].node) {
            index = (index + 1) & (larger.size() - 1);
        }
        larger[index] = slot.node ? slot : larger[index];
    }
    slots_ = std::move(larger);
}

SearchTree::Added SearchTree::add(std::string_view key, Purse purse, NodeId parent, std::uint32_t move) {
    return add(key, hash_of(key), purse, parent, move);
}

void SearchTree::add_later(std::string_view key, Purse purse, NodeId parent, std::uint32_t move) {
    waiting_.push_back({key.size(), hash_of(key), purse, parent, move});
    waiting_keys_ += key;
#ifdef __GNUC__
    __builtin_prefetch(&slots_[waiting_.back().hash & (slots_.size() - 1)]);
#endif
}

void SearchTree::catch_up() {
    std::string_view keys = waiting_keys_;
    for (const Waiting& one : waiting_) {
        add(keys.substr(0, one.key_size), one.hash, one.purse, one.parent, one.move);
        keys.remove_prefix(one.key_size);
    }
    waiting_.clear();
    waiting_keys_.clear();
}

SearchTree::Added SearchTree::add(std::string_view key, std::uint32_t hash, Purse purse, NodeId parent,
                                  std::uint32_t move) {
    Slot& slot = slots_[slot_for(key, hash)];
    const NodeId twin = slot.node;
    for (NodeId other = twin; other; other = (*this)[other].twin) {
        if ((*this)[other].purse.dominates(purse)) {
            return {other, false};
        }
    }
    const NodeId id(nodes_.size());
    nodes_.push_back({parent, move, twin, static_cast<std::uint32_t>(key.size()),
                      twin ? (*this)[twin].key_bytes : keep(key), purse});
    slot = {id, hash};
    if (!twin && ++used_slots_ * 2 > slots_.size()) {
        grow();
    }
    return {id, true};
}

bool SearchTree::is_dominated(NodeId id) const {
    for (NodeId other = find((*this)[id].key()); other != id; other = (*this)[other].twin) {
        if ((*this)[other].purse.dominates((*this)[id].purse)) {
            return true;
        }
    }
    return false;
}

std::size_t SearchTree::bytes() const {
    return nodes_.size() * sizeof(Node) + key_bytes_ + slots_.size() * sizeof(Slot);
}

std::vector<NodeId> SearchTree::nodes_to(NodeId id) const {
    std::vector<NodeId> line;
    for (; id; id = (*this)[id].parent) {
        line.push_back(id);
    }
    std::ranges::reverse(line);
    return line;
}

} // namespace frupal
