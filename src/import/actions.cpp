#include "import/actions.hpp"

#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace frupal::scott {
namespace {

std::string move(std::string_view what, std::string_view where) {
    return fmt::format("- move: {} to {}", what, where);
}

std::string set(std::string_view var, std::string_view value, std::string_view operation = "=") {
    return fmt::format("- set: {} {} {}", var, operation, value);
}

bool takes_a_parameter(Opcode opcode) {
    using enum Opcode;
    constexpr std::array takers{get,          drop, go_to,      destroy,         set_flag, destroy_too,
                                clear_flag,   put,  swap_items, get_past_limit,  put_with, set_counter,
                                swap_counter, add,  subtract,   swap_saved_room, picture};
    return std::ranges::count(takers, opcode) != 0;
}

/// Games build a sentence from several messages, with the noun or the counter between them.
bool runs_on(std::string_view text, std::string_view next) {
    const bool ends_a_sentence = text.find_last_of(".!?") == text.size() - 1;
    return !text.empty() && !ends_a_sentence &&
           (text.ends_with('}') || (!next.empty() && !starts_with_capital(next)));
}

} // namespace

int ActionWriter::Progress::next_parameter() {
    if (parameters.empty()) {
        return 0; // The interpreter reads whatever its memory holds.
    }
    return std::exchange(parameters, parameters.subspan(1)).front();
}

Words ActionWriter::conditions(const Action& action) {
    Words all;
    for (const Condition one : action.conditions) {
        all.push_back(condition(one));
    }
    return all;
}

std::string ActionWriter::condition(Condition condition) {
    const int value = condition.value;
    const auto item = [&] { return ids_.item(value); };
    const auto lies = [&](std::string_view sign, int place) {
        return fmt::format("location({}) {} {}", item(), sign, ids_.place(place));
    };
    const int start = value < std::ssize(game_.items) ? game_.items.begin()[value].start : storeroom;
    const auto room = [&] { return value == storeroom ? ids_.place(value) : ids_.room(value); };
    switch (condition.code) {
    case 1: return fmt::format("carrying({})", item());
    case 2: return fmt::format("{} in here", item());
    case 3: return fmt::format("present({})", item());
    case 4: return "here == " + room();
    case 5: return fmt::format("{} not in here", item());
    case 6: return fmt::format("not carrying({})", item());
    case 7: return "here != " + room();
    case 8: return ids_.flag(value);
    case 9: return "not " + ids_.flag(value);
    case 10: return "count(any in hero) > 0";
    case 11: return "count(any in hero) == 0";
    case 12: return fmt::format("not present({})", item());
    case 13: return lies("!=", storeroom);
    case 14: return lies("==", storeroom);
    case 15: return fmt::format("{} <= {}", counter(), value);
    case 16: return fmt::format("{} > {}", counter(), value);
    case 17: return lies("==", start);
    case 18: return lies("!=", start);
    default: return fmt::format("{} == {}", counter(), value);
    }
}

std::string ActionWriter::hands_are_full() {
    return "count(any in hero) == " + ids_.var("carry_limit", std::to_string(game_.carry_limit));
}

Lines ActionWriter::effects(std::size_t number) {
    const auto own_effects = [&](const Action& action) {
        return rest_of({&action, action.opcodes, action.parameters});
    };
    Lines lines = own_effects(game_.actions[number]);
    for (const Action& next : game_.continuations(number)) {
        append(lines, branch(join(conditions(next), " and "), own_effects(next)));
    }
    return lines;
}

Lines ActionWriter::rest_of(Progress progress) {
    Lines lines;
    std::string said;
    while (!progress.opcodes.empty()) {
        const Opcode opcode = std::exchange(progress.opcodes, progress.opcodes.subspan(1)).front();
        if (const std::optional<std::string> more = text(opcode)) {
            if (runs_on(said, *more)) {
                lines.back() = say(said += ' ' + *more);
            } else if (!more->empty()) {
                lines.push_back(say(said = *more));
            }
            said = opcode == Opcode::print_noun_line ? "" : said;
        } else if (const Lines changes = change(opcode, progress); !changes.empty()) {
            append(lines, changes);
            said.clear();
        }
    }
    append(lines, arrive(progress));
    return lines;
}

std::optional<std::string> ActionWriter::text(Opcode opcode) {
    if (const std::string* message = game_.message(opcode)) {
        return literal(*message);
    }
    switch (opcode) {
    case Opcode::print_counter: return '{' + counter() + '}';
    case Opcode::print_noun:
    case Opcode::print_noun_line: return "{topic}";
    case Opcode::save: return R"(Type "save" to keep this game.)";
    default: return std::nullopt;
    }
}

Lines ActionWriter::change(Opcode opcode, Progress& progress) {
    const auto item = [&] { return ids_.item(progress.next_parameter()); };
    const auto hand_over = [&](int number) {
        handed_over_.insert(number);
        return move(ids_.item(number), "hero");
    };
    switch (opcode) {
    case Opcode::get: return get(progress);
    case Opcode::get_past_limit: return {hand_over(progress.next_parameter())};
    case Opcode::drop: return {move(item(), progress.place)};
    case Opcode::destroy:
    case Opcode::destroy_too: return {move(item(), ids_.place(storeroom))};
    case Opcode::put: {
        const std::string what = item();
        return {move(what, ids_.place(static_cast<std::uint8_t>(progress.next_parameter())))};
    }
    case Opcode::put_with: {
        const std::string what = item();
        return {move(what, "location(" + item() + ")")};
    }
    case Opcode::swap_items: {
        const std::string one = item();
        const std::string other = item();
        const std::string held = ids_.var("swapped_place", "nowhere");
        return {set(held, "location(" + one + ")"), move(one, "location(" + other + ")"), move(other, held)};
    }
    case Opcode::go_to: {
        const int room = progress.next_parameter();
        enters_storeroom_ = enters_storeroom_ || room == storeroom;
        progress.place = ids_.room(room);
        return {};
    }
    case Opcode::die:
        progress.place = ids_.room(static_cast<int>(game_.rooms.size()) - 1);
        return {say("I have died."), set(ids_.flag(dark_flag), "false")};
    case Opcode::swap_room: return swap_room("saved_room", progress);
    case Opcode::swap_saved_room:
        return swap_room(fmt::format("saved_room_{}", progress.next_parameter()), progress);
    case Opcode::set_dark: return {set(ids_.flag(dark_flag), "true")};
    case Opcode::clear_dark: return {set(ids_.flag(dark_flag), "false")};
    case Opcode::set_flag: return {set(ids_.flag(progress.next_parameter()), "true")};
    case Opcode::clear_flag: return {set(ids_.flag(progress.next_parameter()), "false")};
    case Opcode::set_flag_0: return {set(ids_.flag(0), "true")};
    case Opcode::clear_flag_0: return {set(ids_.flag(0), "false")};
    case Opcode::refill_lamp: {
        const std::string turns = std::to_string(game_.lamp_turns);
        return {set(ids_.var("lamp_turns", turns), turns), hand_over(lamp_item),
                set(ids_.flag(lamp_out_flag), "false")};
    }
    case Opcode::inventory: return {"- try: inventory"};
    case Opcode::score: {
        Lines lines = arrive(progress);
        append(lines, score());
        return lines;
    }
    case Opcode::game_over: {
        Lines lines = arrive(progress);
        const bool is_won = wins_.contains(static_cast<int>(progress.action - game_.actions.data()));
        lines.push_back(say("The adventure is over.", is_won ? "win" : "lose"));
        progress.opcodes = {};
        return lines;
    }
    case Opcode::picture: progress.next_parameter(); return {};
    // What is left of the rest only redraws the interpreter's screen.
    default: return change_counter(opcode, progress);
    }
}

Lines ActionWriter::change_counter(Opcode opcode, Progress& progress) {
    const auto amount = [&] { return std::to_string(progress.next_parameter()); };
    switch (opcode) {
    case Opcode::count_down: return branch(counter() + " >= 0", {set(counter(), "1", "-=")});
    case Opcode::set_counter: return {set(counter(), amount())};
    case Opcode::add: return {set(counter(), amount(), "+=")};
    case Opcode::subtract: {
        const std::string less = amount();
        return branch(fmt::format("{} >= {}", counter(), less), {set(counter(), less, "-=")},
                      {set(counter(), "-1")});
    }
    case Opcode::swap_counter: {
        const std::string other = ids_.var("counter_" + amount(), "0");
        const std::string held = ids_.var("swapped_number", "0");
        return {set(held, counter()), set(counter(), other), set(other, held)};
    }
    default: return {};
    }
}

Lines ActionWriter::get(Progress& progress) {
    // With full hands the interpreter leaves the parameter for the next opcode, so the rest of the action
    // differs.
    const Progress when_full = progress;
    const int item = progress.next_parameter();
    handed_over_.insert(item);
    Lines refused{say(too_much_to_carry)};
    Lines taken{move(ids_.item(item), "hero")};
    if (std::ranges::any_of(progress.opcodes, takes_a_parameter)) {
        append(refused, rest_of(when_full));
        append(taken, rest_of(std::exchange(progress, {})));
    }
    return branch(hands_are_full(), refused, taken);
}

Lines ActionWriter::swap_room(const std::string& saved, Progress& progress) {
    enters_storeroom_ = true; // That is where a saved room starts.
    ids_.var(saved, ids_.room(storeroom));
    const std::string held = ids_.var("swapped_room", "nowhere");
    Lines lines = progress.place == held ? arrive(progress) : Lines();
    const bool goes_elsewhere = !progress.opcodes.empty() && progress.opcodes.front() == Opcode::go_to;
    if (!goes_elsewhere) {
        lines.push_back(set(held, saved));
    }
    lines.push_back(set(saved, std::exchange(progress.place, held)));
    return lines;
}

Lines ActionWriter::arrive(Progress& progress) {
    const std::string place = std::exchange(progress.place, "here");
    return place == "here" ? Lines() : Lines{move("hero", place)};
}

Lines ActionWriter::score() {
    if (game_.treasures == 0) {
        return {say("This adventure keeps no score.")};
    }
    enters_storeroom_ =
        enters_storeroom_ || game_.treasure_room == storeroom; // Nothing is counted in `nowhere`.
    const std::string stored = fmt::format(
        "count(valuable in {})", game_.treasure_room == carried ? "hero" : ids_.room(game_.treasure_room));
    Lines lines{
        say(fmt::format("Treasures stored: {{{0}}} of {1}. Out of 100, that scores {{{0} * 100 / {1}}}.",
                        stored, game_.treasures))};
    append(lines, branch(fmt::format("{} == {}", stored, game_.treasures),
                         {say("Every treasure is safely stored.", "win")}));
    return lines;
}

} // namespace frupal::scott
