// What libFuzzer calls. FRUPAL_FUZZ_TARGET names the target.
#include "fuzz/targets.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <random>
#include <stdexcept>
#include <string>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);
std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed);
int LLVMFuzzerTestOneInput(const char* data, std::size_t size);
}
// NOLINTEND(readability-identifier-naming)

namespace frupal::fuzz {
namespace {

Target chosen_target() {
    const char* name = std::getenv("FRUPAL_FUZZ_TARGET");
    const auto target = std::ranges::find(targets, name != nullptr ? name : "", &Target::name);
    return target != targets.end() ? *target : throw std::runtime_error("FRUPAL_FUZZ_TARGET names no target");
}

/// Changes whole words and lines, which leaves far more inputs readable than changing bytes does.
class TextMutator {
public:
    TextMutator(std::string_view text, unsigned seed) : text_(text), random_(seed) {}

    std::string mutated() {
        constexpr std::array<std::string_view, 10> edges{"0",
                                                         "1",
                                                         "-1",
                                                         "2",
                                                         "65",
                                                         "2049",
                                                         "200000",
                                                         "4294967295",
                                                         "9223372036854775807",
                                                         "-9223372036854775808"};
        switch (below(8)) {
        case 0: return replaced(some_line(), "");
        case 1: return replaced(some_line().substr(0, 0), some_line());
        case 2: return replaced(some_word().substr(0, 0), std::string(some_word()) + " ");
        case 3: return replaced(some_number(), edges[below(edges.size())]);
        case 4: return replaced(some_number(), std::to_string(below(40)));
        default: return replaced(some_word(), some_word());
        }
    }

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }

    template <class Belongs>
    std::string_view some_run(Belongs belongs) {
        const auto inside = std::find_if(text_.begin() + below(text_.size()), text_.end(), belongs);
        const auto first = std::find_if_not(std::reverse_iterator(inside), text_.rend(), belongs).base();
        return {first, std::find_if_not(inside, text_.end(), belongs)};
    }

    std::string_view some_word() {
        return some_run([](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; });
    }

    std::string_view some_number() {
        return some_run([](unsigned char byte) { return std::isdigit(byte) != 0; });
    }

    /// With its line break.
    std::string_view some_line() {
        const std::string_view line = some_run([](char byte) { return byte != '\n'; });
        return text_.substr(offset_of(line), line.size() + 1);
    }

    std::size_t offset_of(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text_.data());
    }

    std::string replaced(std::string_view part, std::string_view with) const {
        return std::string(text_).replace(offset_of(part), part.size(), with);
    }

    std::string_view text_;
    std::mt19937 random_;
};

} // namespace
} // namespace frupal::fuzz

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed) {
    if (size == 0 || seed % 2 == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    return frupal::fuzz::TextMutator({data, size}, seed).mutated().copy(data, room);
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const frupal::fuzz::Target target = frupal::fuzz::chosen_target();
    target.run({data, size});
    return 0;
}
