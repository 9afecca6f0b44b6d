#include "game/save/save_replay_contexts.hpp"

#include "game/save/save_codec.hpp"
#include "world/limits.hpp"

#include <fmt/format.h>

namespace frupal {
namespace {

[[noreturn]] void reject() {
    throw SaveError("cause_bad_cues"_msg);
}

std::size_t number_below(const std::string& word, std::size_t limit) {
    const std::optional<Value> number = parse_integer(word);
    if (!number || *number < 0 || static_cast<std::uint64_t>(*number) >= limit) {
        reject();
    }
    return static_cast<std::size_t>(*number);
}

/// The keys for a slot that was left out are the largest, and too large for a Value.
std::size_t answer_key(const std::string& word) {
    const std::optional<std::uint64_t> key = parse_seed(word);
    if (!key) {
        reject();
    }
    return static_cast<std::size_t>(*key);
}

std::string write_things(const Things& things) {
    std::string text;
    for (const ThingId thing : things) {
        text += thing ? fmt::format(" {}", thing.index()) : " -";
    }
    return text;
}

Things read_things(std::span<const std::string> words, std::size_t at_least) {
    Things things;
    for (const std::string& word : words) {
        things.push_back(word == "-" ? ThingId() : ThingId(number_below(word, limits::copies)));
    }
    if (things.size() < at_least) {
        reject();
    }
    return things;
}

std::string write_pronouns(const Referents& referents) {
    return write_things({referents.it, referents.person}) + write_things(referents.them);
}

} // namespace

void read_context_part(const std::string& part, std::span<const std::string> values, ReplayContext& context) {
    if (part == "pronouns") {
        const Things things = read_things(values, 2);
        context.referents = {things[0], Things(things.begin() + 2, things.end()), things[1]};
    } else if (part == "answer" && !values.empty()) {
        context.answers[answer_key(values.front())] = read_things(values.subspan(1), 1);
    } else if (part == "tool") {
        const Things things = read_things(values, 2);
        context.tools.push_back({things[0], things[1]});
    } else if (part == "steps") {
        for (const std::string& word : values) {
            context.steps.push_back(direction_with_id(word));
        }
    } else if (part == "intervenes") {
        context.intervenes = true;
    } else if (part == "unknown") {
        context.known = false;
    } else {
        reject();
    }
}

Words write_context(const ReplayContext& context, const Referents& before) {
    Words parts;
    if (context.referents != before) {
        parts.push_back("pronouns" + write_pronouns(context.referents));
    }
    for (const auto& [key, things] : context.answers) {
        parts.push_back(fmt::format("answer {}{}", key, write_things(things)));
    }
    for (const ToolChoice& choice : context.tools) {
        parts.push_back("tool" + write_things({choice.obstacle, choice.tool}));
    }
    Words steps;
    for (const std::optional<Direction>& direction : context.steps) {
        steps.emplace_back(direction ? id_of(*direction) : "wait");
    }
    if (!steps.empty()) {
        parts.push_back("steps " + join(steps, " "));
    }
    if (context.intervenes) {
        parts.emplace_back("intervenes");
    }
    if (!context.known) {
        parts.emplace_back("unknown");
    }
    return parts;
}

std::string write_contexts(const History& history) {
    Words lines;
    for (std::size_t number = 1; number < history.records.size(); ++number) {
        for (const std::string& part :
             write_context(history.context_of(number), history.context_of(number - 1).referents)) {
            lines.push_back(fmt::format("{} {}", number, part));
        }
    }
    return join(lines, "\n");
}

void read_contexts(std::string_view text, History& history) {
    std::multimap<std::size_t, Words> parts;
    for (const std::string_view line : split(text, '\n')) {
        if (const Words words = split_at_spaces(line); words.size() > 1) {
            parts.emplace(number_below(words.front(), history.records.size()), words);
        }
    }
    for (std::size_t number = 1; number < history.records.size(); ++number) {
        ReplayContext context{history.context_of(number - 1).referents};
        for (auto [part, end] = parts.equal_range(number); part != end; ++part) {
            read_context_part(part->second[1], std::span(part->second).subspan(2), context);
        }
        history.set_context(number, std::move(context));
    }
}

} // namespace frupal
