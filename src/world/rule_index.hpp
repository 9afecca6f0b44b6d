#pragma once

#include "world/rule.hpp"
#include "world/sorted.hpp"

namespace frupal {

/// Files each rule under its trigger, its verb and the rarest thing that it needs, so that a turn looks only
/// at the rules that could match it.
class RuleIndex {
public:
    /// What a rule needs besides its verb.
    class Anchor {
    public:
        enum class Sort : std::uint8_t { nothing, definition, place, map, terrain, direction, number, word };

        Anchor() = default;
        explicit Anchor(DefinitionId definition) : Anchor(Sort::definition, definition.index()) {}
        explicit Anchor(Location place) : Anchor(Sort::place, static_cast<std::uint64_t>(place.pack())) {}
        explicit Anchor(MapId map) : Anchor(Sort::map, map.index()) {}
        explicit Anchor(TerrainId terrain) : Anchor(Sort::terrain, terrain.index()) {}
        explicit Anchor(Direction direction)
            : Anchor(Sort::direction, static_cast<std::uint64_t>(direction)) {}
        /// Two numbers or words may share an anchor, which only offers a rule that then does not match.
        explicit Anchor(Value number) : Anchor(Sort::number, static_cast<std::uint64_t>(number)) {}
        explicit Anchor(std::string_view word);

        Sort sort() const { return static_cast<Sort>(bits_ & sort_mask); }
        /// One bit of 64, for a Bloom filter: if no filed anchor has the bit, there is no need to search.
        std::uint64_t mark() const { return std::uint64_t{1} << (bits_ * 0x9E3779B97F4A7C15U >> 58); }
        bool operator==(const Anchor&) const = default;
        bool operator<(const Anchor& other) const { return bits_ < other.bits_; }

    private:
        static constexpr int sort_bits = 3;
        static constexpr std::uint64_t sort_mask = (1U << sort_bits) - 1;

        Anchor(Sort sort, std::uint64_t value)
            : bits_(value << sort_bits | static_cast<std::uint64_t>(sort)) {}

        std::uint64_t bits_ = 0;
    };

private:
    /// The rules of one trigger and one verb.
    struct Bucket {
        /// Those that need nothing more, in order.
        std::vector<RuleId> loose;
        std::vector<std::pair<Anchor, RuleId>> entries;
        /// A bit for each sort of anchor that a rule is filed under, and the marks of the entries.
        unsigned sorts = 0;
        std::uint64_t marks = 0;

        void file(RuleId rule, Anchor anchor);
    };

public:
    /// The rules of one trigger and one verb, and those of that trigger and `any`.
    class Selection {
    public:
        bool empty() const { return sorts_ == 0; }
        bool has(Anchor::Sort sort) const { return (sorts_ >> static_cast<unsigned>(sort) & 1U) != 0; }

        /// Appends the rules filed under the anchor.
        template <class Rules>
        [[gnu::always_inline]] void collect(Anchor anchor, Rules& found) const {
            if (anchor == Anchor()) {
                collect_loose(found);
            } else if (has(anchor.sort()) && (marks_ & anchor.mark()) != 0) {
                search(anchor, found);
            }
        }

    private:
        friend class RuleIndex;

        template <class Rules>
        void collect_loose(Rules& found) const {
            for (const Bucket* bucket : buckets_) {
                for (const RuleId rule : bucket != nullptr ? bucket->loose : std::span<const RuleId>()) {
                    found.push_back(rule);
                }
            }
        }

        template <class Rules>
        void search(Anchor anchor, Rules& found) const {
            for (const Bucket* bucket : buckets_) {
                if (bucket != nullptr) {
                    for (const auto& entry : pairs_with(bucket->entries, anchor)) {
                        found.push_back(entry.second);
                    }
                }
            }
        }

        std::array<const Bucket*, 2> buckets_{};
        unsigned sorts_ = 0;
        std::uint64_t marks_ = 0;
    };

    RuleIndex() = default;
    explicit RuleIndex(const Table<RuleId, Rule>& rules);

    /// No verb stands for `any` alone.
    Selection select(Trigger trigger, VerbId verb) const {
        Selection both;
        for (const std::size_t part : {0, 1}) {
            const std::size_t number = bucket_number(trigger, part == 0 ? VerbId() : verb);
            if ((part == 0 || verb) && number < buckets_.size() && buckets_[number].sorts != 0) {
                both.buckets_[part] = &buckets_[number];
                both.sorts_ |= buckets_[number].sorts;
                both.marks_ |= buckets_[number].marks;
            }
        }
        return both;
    }

    /// What an action has to have to match a pattern. Any one of these may be what the rule is filed under.
    static std::vector<Anchor> needs_of(const Pattern& pattern);

private:
    static std::size_t bucket_number(Trigger trigger, VerbId verb) {
        constexpr std::size_t triggers = static_cast<std::size_t>(Trigger::each_turn) + 1;
        return (verb ? verb.index() + std::size_t{1} : 0) * triggers + static_cast<std::size_t>(trigger);
    }

    std::vector<Bucket> buckets_;
};

} // namespace frupal
