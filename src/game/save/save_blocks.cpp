#include "game/save/save_blocks.hpp"

#include "platform/unicode.hpp"

#include <fmt/format.h>

namespace frupal {
namespace {

constexpr std::string_view block_indent = "  ";
constexpr MessageId bad_history = "cause_bad_history"_msg;

bool is_in_a_block(std::string_view line) {
    return line.empty() || line.starts_with(block_indent);
}

template <class Read>
void each_line(SaveLines& lines, std::size_t start, Read read) {
    for (lines.seek(start); lines.next() && is_in_a_block(lines.line());) {
        if (const std::string_view line = trim(lines.line()); !line.empty()) {
            read(line);
        }
    }
}

void add_line(std::string& text, std::string_view mark, std::string_view line) {
    text.append(block_indent).append(mark).append(line).push_back('\n');
}

void write_state(const SaveCodec& codec, const State& state, std::string& text) {
    Runs runs;
    for (std::size_t index = 0; index < State::core_facts; ++index) {
        const auto which = static_cast<Fact::Core>(index);
        extend(runs, {Fact::core(which), state.core(which)});
    }
    state.each_fact([&runs](Fact fact, Value value) { extend(runs, {fact, value}); });
    for (const Run& run : runs) {
        add_line(text, "", codec.write(run));
    }
}

/// Each command after a ">", then its changes, then its discoveries after a "+". Returns the cues.
std::string write_history(const SaveCodec& codec, const Progress& progress, std::string& text) {
    const History& history = progress.history;
    std::size_t known = 0;
    const auto write_discoveries = [&](std::size_t count) {
        for (const std::size_t end = known + count; known < end; ++known) {
            add_line(text, "+ ", codec.write(progress.discovery(known)));
        }
    };
    add_line(text, ">", "");
    write_discoveries(history.known_at_first);
    std::string cues;
    Referents referents;
    const std::size_t records = history.past.size() + history.future.size();
    for (std::size_t index = 0; index < records; ++index) {
        Record record =
            index < history.past.size() ? history.past[index] : history.future[records - 1 - index];
        add_line(text, "> ", record.command);
        for (const Run& run : record.changes) {
            add_line(text, "", codec.write(run));
        }
        write_discoveries(record.discoveries);
        for (const std::string& part : write_context(record.context, referents)) {
            add_line(cues, fmt::format("{} ", index + 1), part);
        }
        referents = std::move(record.context.referents);
    }
    return cues;
}

/// Gives each record's context in turn. The things are not checked, since a replay finds out which exist.
class CueReader {
public:
    explicit CueReader(const std::optional<std::string>& cues)
        : rest_(cues ? *cues : std::string_view()), are_known_(cues.has_value()) {}

    ReplayContext next() {
        ReplayContext context{.referents = referents_, .known = are_known_};
        ++number_;
        while (!rest_.empty() && parse_integer(rest_.substr(0, rest_.find(' '))) == number_) {
            const std::size_t end = rest_.find('\n');
            const Words words = split_at_spaces(rest_.substr(0, end));
            read_context_part(words[1], std::span(words).subspan(2), context);
            rest_.remove_prefix(end + 1);
            referents_ = context.referents;
        }
        return context;
    }

    bool is_done() const { return rest_.empty(); }

private:
    /// Each line is a record's number, a space and more.
    std::string_view rest_;
    bool are_known_;
    Value number_ = 0;
    Referents referents_;
};

void read_history(SaveLines& lines, std::size_t start, const SaveCodec& codec, CueReader cues,
                  Progress& progress) {
    History& history = progress.history;
    std::size_t commands = 0;
    Record record;
    RunCount repainted;
    const auto close_record = [&] {
        const std::size_t known = std::exchange(history.known, progress.knowledge.log().size());
        if (commands == 1) {
            history.known_at_first = history.known;
        } else if (commands > 1) {
            record.discoveries = history.known - known;
            record.context = cues.next();
            history.past.push(record);
        }
        record.changes.clear();
        repainted = {};
    };
    each_line(lines, start, [&](std::string_view line) {
        require(line.starts_with('>') || commands > 0, "cause_no_opening"_msg);
        if (line.starts_with('>')) {
            close_record();
            ++commands;
            record.command = printable(trim(line.substr(1)));
        } else if (line.starts_with('+')) {
            require(progress.knowledge.learn(codec.read_discovery(line.substr(1))), bad_history);
        } else {
            record.changes.push_back(repainted.add(codec.read_run(line)));
        }
    });
    require(commands > 0, "cause_no_opening"_msg);
    close_record();
    require(cues.is_done(), "cause_bad_cues"_msg);
}

} // namespace

void write_blocks(const SaveCodec& codec, const Progress& progress, std::string& text) {
    text += "state: |\n";
    write_state(codec, progress.state, text);
    text += fmt::format("undone: {}\nhistory: |\n", progress.history.future.size());
    const std::string cues = write_history(codec, progress, text);
    text.append("cues: |\n").append(cues);
}

bool SaveBlocks::take(const SaveLines& lines) {
    const std::string_view line = lines.line();
    if (open_ != Block::none && is_in_a_block(line)) {
        if (open_ == Block::cues && cues_ && trim(line).find(' ') != std::string_view::npos) {
            cues_->append(trim(line)).push_back('\n');
        }
    } else if (line.starts_with("state: |")) {
        open_ = Block::state;
        state_ = lines.offset();
    } else if (line.starts_with("history: |")) {
        open_ = Block::history;
        history_ = lines.offset();
    } else if (line.starts_with("cues: |")) {
        open_ = Block::cues;
        cues_.emplace();
    } else {
        open_ = Block::none;
    }
    return open_ != Block::none;
}

void SaveBlocks::read(SaveLines& lines, const SaveCodec& codec, std::size_t undone,
                      Progress& progress) const {
    if (!state_ || !history_) {
        throw SaveError("cause_cut_off_or_damaged"_msg);
    }
    Runs facts;
    RunCount repainted;
    each_line(lines, *state_,
              [&](std::string_view line) { facts.push_back(repainted.add(codec.read_run(line))); });
    Journal journal = journal_of(facts);
    progress.state.redo(journal);
    read_history(lines, *history_, codec, CueReader(cues_), progress);
    require(undone <= progress.history.past.size(), bad_history);
    while (progress.history.future.size() < undone) {
        progress.put_off(progress.history.past.pop());
    }
}

} // namespace frupal
