#include "cli/files.hpp"
#include "generate/kinds.hpp"
#include "platform/system.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iostream>
#include <random>

namespace frupal {
namespace {

[[noreturn]] void reject(std::string_view option, std::string_view allowed, std::string_view found) {
    throw CannotRun(
        fmt::format("frupal: {} has to be {}, but it is '{}'.", option, allowed, printable(found)));
}

/// Where `typed` is among `choices`.
std::size_t choose(std::string_view option, const std::vector<std::string_view>& choices,
                   const std::string& typed) {
    const auto found = std::ranges::find(choices, lower_case(typed));
    if (found == choices.end()) {
        reject(option,
               fmt::format("{} or {}", fmt::join(choices.begin(), choices.end() - 1, ", "), choices.back()),
               typed);
    }
    return static_cast<std::size_t>(found - choices.begin());
}

int size_for(const RandomKind& kind, const std::string& typed) {
    const std::optional<std::int64_t> size = parse_integer(typed);
    if (!size || *size < kind.sizes.least || *size > kind.sizes.most) {
        reject("--size", fmt::format("from {} to {} {}", kind.sizes.least, kind.sizes.most, kind.size_unit),
               typed);
    }
    return static_cast<int>(*size);
}

} // namespace

std::uint64_t fresh_seed() {
    return std::random_device()() % fresh_seed_limit;
}

std::string describe_sizes() {
    Words ranges;
    for (const RandomKind& kind : random_kinds) {
        ranges.push_back(fmt::format("{}: {} to {} {} (default {})", kind.id, kind.sizes.least,
                                     kind.sizes.most, kind.size_unit, kind.sizes.usual));
    }
    return join(ranges, "\n");
}

ExitStatus generate(const Options& options) {
    std::vector<std::string_view> ids;
    std::ranges::transform(random_kinds, std::back_inserter(ids), &RandomKind::id);
    const RandomKind& kind = random_kinds.at(choose("KIND", ids, options.kind));
    const bool rolls_seed = !options.seed && os::is_terminal(os::Descriptor::input);
    const Recipe recipe{
        .seed = rolls_seed ? fresh_seed() : options.seed.value_or(0),
        .difficulty = static_cast<Difficulty>(
            choose("--difficulty", {difficulty_ids.begin(), difficulty_ids.end()}, options.difficulty)),
        .size = options.size ? std::optional(size_for(kind, *options.size)) : std::nullopt};
    write_output(kind.id, options.output, unless_forced(options.force),
                 [&] { return kind.generate(recipe).text; });
    if (rolls_seed) {
        std::cerr << fmt::format("The seed was {0}. Add --seed {0} to make this {1} again.\n", recipe.seed,
                                 kind.id);
    }
    return ExitStatus::done;
}

} // namespace frupal
