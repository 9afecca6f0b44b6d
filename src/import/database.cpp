#include "import/database.hpp"

#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::scott {
namespace {

// A verb and a noun, or two opcodes, share one number. So do a condition and its value.
constexpr int pair_base = 150;
constexpr int condition_base = 20;
constexpr int conditions_of_an_action = 5;
constexpr int least_short = -32768;
constexpr int most_short = 32767;
constexpr int most_unsigned_short = 65535;
constexpr std::string_view blank = " \t\n\v\f";

/// Reads the numbers and quoted texts of a file, and knows what it is reading for an error's sake.
class Scanner {
public:
    explicit Scanner(Problems& problems) : problems_(problems), text_(problems.text(0)) {}

    void now_reading(std::string part) { part_ = std::move(part); }

    int number(int least = least_short, int most = most_unsigned_short) {
        skip_blanks();
        const std::size_t end = std::min(text_.find_first_not_of("+-0123456789", position_), text_.size());
        const std::optional<std::int64_t> value = parse_integer(text_.substr(position_, end - position_));
        if (!value) {
            fail("expected a number");
        }
        if (*value < least || *value > most) {
            fail(fmt::format("expected a number from {} to {}", least, most));
        }
        position_ = end;
        return static_cast<int>(*value);
    }

    /// Two quotes, or a backquote, stand for one quote.
    std::string quoted() {
        skip_blanks();
        if (text_[position_] != '"') {
            fail("expected a text in double quotes");
        }
        std::size_t end = text_.find('"', position_ + 1);
        while (end != std::string_view::npos && text_.substr(end).starts_with("\"\"")) {
            end = text_.find('"', end + 2);
        }
        if (end == std::string_view::npos) {
            fail("the file is cut off before this text ends");
        }
        const std::string_view inside = text_.substr(position_ + 1, end - position_ - 1);
        position_ = end + 1;
        return replace_all(replace_all(inside, "\"\"", "\""), "`", "\"");
    }

private:
    void skip_blanks() {
        const std::size_t next = text_.find_first_not_of(blank, position_);
        if (next == std::string_view::npos) {
            fail("the file is cut off here");
        }
        position_ = next;
    }

    [[noreturn]] void fail(std::string_view cause) const {
        problems_.abandon(problems_.spot_at(0, position_),
                          fmt::format("{}, in {} of a Scott Adams game", cause, part_));
    }

    Problems& problems_;
    std::string_view text_;
    std::size_t position_ = 0;
    std::string part_ = "the header";
};

Action read_action(Scanner& scanner) {
    const auto packed = [&] { return static_cast<std::uint16_t>(scanner.number()); };
    const int words = packed();
    Action action{.verb = words / pair_base, .noun = words % pair_base};
    for (int index = 0; index < conditions_of_an_action; ++index) {
        if (const int number = packed(); number % condition_base == 0) {
            action.parameters.push_back(number / condition_base);
        } else {
            action.conditions.push_back({number % condition_base, number / condition_base});
        }
    }
    for (const int pair : {packed(), packed()}) {
        for (const int opcode : {pair / pair_base, pair % pair_base}) {
            if (opcode != 0 && opcode < pair_base) {
                action.opcodes.push_back(static_cast<Opcode>(opcode));
            }
        }
    }
    return action;
}

/// "Rusty axe/AXE/"
Item read_item(Scanner& scanner) {
    const std::string written = scanner.quoted();
    const std::vector<std::string_view> pieces = split(written, '/');
    return {.text = std::string(pieces[0]),
            .word = pieces.size() > 1 ? std::optional(std::string(pieces[1])) : std::nullopt,
            .start = static_cast<std::uint8_t>(scanner.number())};
}

} // namespace

const std::string* Database::message(Opcode opcode) const {
    // Messages 52 and up come after the fifty numbers that are kept for commands.
    constexpr std::size_t commands = 50;
    constexpr auto first_command = static_cast<std::size_t>(Opcode::get);
    const auto number = static_cast<std::size_t>(opcode);
    const std::size_t index = number < first_command ? number : number - commands;
    const bool is_command = number >= first_command && index < first_command;
    return !is_command && index < messages.size() ? &messages[index] : nullptr;
}

std::span<const Action> Database::continuations(std::size_t action) const {
    const auto rest = std::span(actions).subspan(action + 1);
    const auto stands_alone = [](const Action& one) { return one.verb != 0 || one.noun != 0; };
    return {rest.begin(),
            actions[action].has(Opcode::go_on) ? std::ranges::find_if(rest, stands_alone) : rest.begin()};
}

Database read_database(Problems& problems) {
    Scanner scanner(problems);
    // The header gives the last index of each table.
    const auto size = [&] { return scanner.number(0, most_short) + 1; };
    const auto each = [&](int count, std::string_view what, const auto& read) {
        for (int index = 0; index < count; ++index) {
            scanner.now_reading(fmt::format("{} {} (of 0 to {})", what, index, count - 1));
            read();
        }
    };
    const auto signed_short = [&] { return static_cast<std::int16_t>(scanner.number()); };

    Database game;
    scanner.number(std::numeric_limits<int>::min(), std::numeric_limits<int>::max()); // It has no use.
    const int items = size();
    const int actions = size();
    const int words = size();
    const int rooms = size();
    game.carry_limit = signed_short();
    game.start = scanner.number(0, rooms - 1);
    game.treasures = signed_short();
    game.word_length = scanner.number(1, most_short);
    game.lamp_turns = signed_short();
    const int messages = size();
    game.treasure_room = signed_short();

    each(actions, "action", [&] { game.actions.push_back(read_action(scanner)); });
    each(words, "word pair", [&] {
        game.verbs.push_back(scanner.quoted());
        game.nouns.push_back(scanner.quoted());
    });
    each(rooms, "room", [&] {
        Room& room = game.rooms.emplace_back();
        std::ranges::generate(room.exits, [&] { return scanner.number(0, most_short); });
        room.text = scanner.quoted();
    });
    each(messages, "message", [&] { game.messages.push_back(scanner.quoted()); });
    each(items, "item", [&] { game.items.push_back(read_item(scanner)); });
    auto action = game.actions.begin();
    each(actions, "the comment on action", [&] { action++->comment = trim(printable(scanner.quoted())); });
    return game;
}

} // namespace frupal::scott
