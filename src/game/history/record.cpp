#include "game/history/record.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

constexpr unsigned more_follows = 0x80;
constexpr unsigned varint_bits = 7;
/// A Location keeps small numbers this far apart, so a value is packed in three such fields.
constexpr std::array<unsigned, 3> field_shifts{0, 24, 48};
constexpr std::uint64_t field_mask = 0xFFFFFF;

class Packer {
public:
    explicit Packer(fmt::memory_buffer& bytes) : bytes_(&bytes) {}

    void number(std::uint64_t bits) const {
        for (; bits >= more_follows; bits >>= varint_bits) {
            bytes_->push_back(static_cast<char>(bits | more_follows));
        }
        bytes_->push_back(static_cast<char>(bits));
    }

    /// None wraps round to 0.
    void thing(ThingId id) const { number(static_cast<std::uint32_t>(id.index() + 1)); }

    void things(const Things& ids) const {
        number(ids.size());
        for (const ThingId id : ids) {
            thing(id);
        }
    }

    void run(const Run& run) const {
        const auto& [fact, value] = run.first;
        number(static_cast<std::uint64_t>(fact.sort()) * 2 + (value ? 1 : 0));
        number(fact.subject());
        number(fact.detail());
        if (fact.sort() == Fact::Sort::terrain) {
            number(run.length);
        }
        if (value) {
            for (const unsigned shift : field_shifts) {
                number(static_cast<std::uint64_t>(*value) >> shift & field_mask);
            }
        }
    }

    void context(const ReplayContext& context) const {
        thing(context.referents.it);
        thing(context.referents.person);
        things(context.referents.them);
        number(context.answers.size());
        for (const auto& [key, answer] : context.answers) {
            number(key);
            things(answer);
        }
        number(context.tools.size());
        for (const ToolChoice& choice : context.tools) {
            thing(choice.obstacle);
            thing(choice.tool);
        }
        number(context.steps.size());
        for (const std::optional<Direction>& step : context.steps) {
            number(step ? static_cast<std::uint64_t>(*step) + 1 : 0);
        }
        number((context.intervenes ? 2U : 0U) + (context.known ? 1U : 0U));
    }

private:
    fmt::memory_buffer* bytes_;
};

class Unpacker {
public:
    explicit Unpacker(const std::deque<char>::const_iterator& start) : next_(start) {}

    std::uint8_t byte() {
        const auto bits = static_cast<std::uint8_t>(*next_);
        ++next_;
        return bits;
    }

    std::uint64_t number() {
        std::uint64_t bits = 0;
        for (unsigned shift = 0;; shift += varint_bits) {
            const std::uint64_t part = byte();
            bits |= (part & ~std::uint64_t{more_follows}) << shift;
            if (part < more_follows) {
                return bits;
            }
        }
    }

    std::size_t count() { return static_cast<std::size_t>(number()); }
    ThingId thing() { return ThingId(count() - 1); }

    Things things() {
        Things ids(count());
        std::ranges::generate(ids, [this] { return thing(); });
        return ids;
    }

    Run run() {
        const std::uint64_t head = number();
        const auto sort = static_cast<Fact::Sort>(head / 2);
        const auto subject = static_cast<std::uint32_t>(number());
        Run run{{Fact(sort, subject, static_cast<std::uint32_t>(number()))}};
        if (sort == Fact::Sort::terrain) {
            run.length = static_cast<std::uint32_t>(number());
        }
        if (head % 2 != 0) {
            std::uint64_t bits = 0;
            for (const unsigned shift : field_shifts) {
                bits |= number() << shift;
            }
            run.first.value = static_cast<Value>(bits);
        }
        return run;
    }

    ReplayContext context() {
        ReplayContext context;
        context.referents.it = thing();
        context.referents.person = thing();
        context.referents.them = things();
        for (std::size_t left = count(); left > 0; --left) {
            const std::size_t key = count();
            context.answers[key] = things();
        }
        context.tools.resize(count());
        for (ToolChoice& choice : context.tools) {
            choice = {thing(), thing()};
        }
        context.steps.resize(count());
        for (std::optional<Direction>& step : context.steps) {
            if (const std::uint64_t way = number(); way != 0) {
                step = static_cast<Direction>(way - 1);
            }
        }
        const std::uint64_t flags = number();
        context.intervenes = flags / 2 != 0;
        context.known = flags % 2 != 0;
        return context;
    }

private:
    std::deque<char>::const_iterator next_;
};

} // namespace

void extend(Runs& runs, const Change& change) {
    if (change.fact.sort() == Fact::Sort::terrain && !runs.empty() &&
        runs.back().first.value == change.value &&
        runs.back().first.fact.bits() + runs.back().length == change.fact.bits()) {
        ++runs.back().length;
    } else {
        runs.push_back({change});
    }
}

Runs runs_of(std::span<const Change> journal) {
    constexpr std::size_t usual_changes = 16;
    Runs runs;
    runs.reserve(std::min(journal.size(), usual_changes));
    for (const Change& change : journal) {
        extend(runs, change);
    }
    return runs;
}

Journal journal_of(const Runs& runs) {
    Journal journal;
    for (const auto& [first, length] : runs) {
        for (std::uint32_t offset = 0; offset < length; ++offset) {
            journal.push_back(
                {Fact(first.fact.sort(), first.fact.subject(), first.fact.detail() + offset), first.value});
        }
    }
    return journal;
}

Record RecordStack::operator[](std::size_t index) const {
    Unpacker read(bytes_.begin() + static_cast<std::ptrdiff_t>(starts_[index] - starts_.front()));
    Record record;
    record.command.resize(read.count());
    std::ranges::generate(record.command, [&read] { return static_cast<char>(read.byte()); });
    const std::size_t runs = read.count();
    record.changes.reserve(runs);
    while (record.changes.size() < runs) {
        record.changes.push_back(read.run());
    }
    record.discoveries = read.count();
    record.context = read.context();
    return record;
}

void RecordStack::push(const Record& record) {
    starts_.push_back(bytes_.size() + (empty() ? 0 : starts_.front()));
    fmt::memory_buffer packed;
    const Packer write(packed);
    write.number(record.command.size());
    packed.append(record.command);
    write.number(record.changes.size());
    for (const Run& run : record.changes) {
        write.run(run);
    }
    write.number(record.discoveries);
    write.context(record.context);
    bytes_.insert(bytes_.end(), packed.begin(), packed.end());
}

Record RecordStack::pop() {
    Record record = top();
    bytes_.resize(starts_.back() - starts_.front());
    starts_.pop_back();
    return record;
}

void RecordStack::drop_oldest(std::size_t count) {
    const std::size_t dropped = count < size() ? starts_[count] - starts_.front() : bytes_.size();
    bytes_.erase(bytes_.begin(), bytes_.begin() + static_cast<std::ptrdiff_t>(dropped));
    starts_.erase(starts_.begin(), starts_.begin() + static_cast<std::ptrdiff_t>(count));
}

void RecordStack::clear() {
    if (!empty()) {
        drop_oldest(size());
    }
}

} // namespace frupal
