#include "import/rules.hpp"

#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::scott {
namespace {

constexpr int certain = 100;
/// The interpreter's random number is always a multiple of this, so chances are rounded up to one.
constexpr int chance_step = 4;

class RuleWriter {
public:
    RuleWriter(const Database& game, const Lexicon& lexicon, Ids& ids, ActionWriter& writer)
        : game_(game), lexicon_(lexicon), ids_(ids), writer_(writer), no_noun_(lexicon.nouns.find("")) {}

    Lines write() {
        heading("What the player can do. The first rule that fits a command is the one that runs.");
        look_around();
        ask_for_a_direction();
        for (std::size_t number = 0; number < game_.actions.size(); ++number) {
            command(number);
        }
        heading("Taking and dropping, where no rule above applies.");
        move_all();
        for (int number = 0; number < std::ssize(game_.items); ++number) {
            move_one(number);
        }
        heading("Commands that fit no rule.");
        refusals();
        heading("What happens by itself.");
        burn_lamp();
        for (std::size_t number = 0; number < game_.actions.size(); ++number) {
            occurrence(number);
        }
        walk_in_the_dark();
        return std::move(lines_);
    }

private:
    void heading(std::string_view text) { append(lines_, {"", fmt::format("# ---- {}", text)}); }

    void rule(std::string_view trigger, const Words& patterns, const Words& conditions,
              const Lines& effects) {
        Lines mapping = patterns.size() == 1 ? Lines{fmt::format("{}: {}", trigger, patterns.front())}
                                             : list_entry(trigger, patterns);
        if (!conditions.empty()) {
            mapping.push_back("if: " + join(conditions, " and "));
        }
        append(mapping, effects_entry("do", effects));
        append(lines_, list_item(mapping));
    }

    void comment_on(std::size_t number, std::string_view remark = "") {
        const std::string& comment = game_.actions[number].comment;
        lines_.push_back(
            fmt::format("# Action {}{}{}{}", number, remark, comment.empty() ? "" : ": ", comment));
    }

    std::string word(int noun) const { return double_quoted(lexicon_.nouns.groups().at(noun).front()); }
    std::string pattern(int verb, int noun) const { return lexicon_.verb_ids.at(verb) + ' ' + word(noun); }
    bool knows(int verb) const { return lexicon_.verb_ids.contains(verb); }

    /// The interpreter shows the room all the time, so a game's LOOK need not.
    void look_around() {
        if (const std::optional<int> verb = lexicon_.verbs.find("look"); verb && knows(*verb)) {
            rule("before", {lexicon_.verb_ids.at(*verb)}, {"not topic"}, {"- try: look"});
        }
    }

    void ask_for_a_direction() {
        const bool takes_any_noun = std::ranges::any_of(
            game_.actions, [](const Action& action) { return action.verb == go_verb && action.noun == 0; });
        if (knows(go_verb) && takes_any_noun) {
            rule("instead", {lexicon_.verb_ids.at(go_verb)},
                 no_noun_ ? Words{"topic", "topic is not keyword"} : Words{"topic is not keyword"},
                 {say("Which way?", "refuse")});
        }
    }

    void command(std::size_t number) {
        const Action& action = game_.actions[number];
        if (action.verb == 0) {
            return;
        }
        const bool has_word = lexicon_.nouns.groups().contains(action.noun);
        const bool is_a_walk =
            action.verb == go_verb && action.noun > 0 && action.noun <= std::ssize(directions);
        if (!knows(action.verb) || is_a_walk || (action.noun != 0 && action.noun != no_noun_ && !has_word)) {
            comment_on(number, " is left out, since no command leads to it");
            return;
        }
        Words patterns{lexicon_.verb_ids.at(action.verb)};
        Words conditions = writer_.conditions(action);
        if (action.noun == no_noun_) {
            conditions.push_back(has_word ? fmt::format("(not topic or topic == {})", word(action.noun))
                                          : "not topic");
        } else if (action.noun != 0) {
            patterns = {pattern(action.verb, action.noun)};
            if (action.noun == lexicon_.nouns.find("all") && word(action.noun) != R"("all")") {
                patterns.push_back(lexicon_.verb_ids.at(action.verb) + R"( "all")");
            }
        }
        comment_on(number);
        rule("instead", patterns, conditions, writer_.effects(number));
        if (!action.conditions.empty() && action.verb != get_verb && action.verb != drop_verb &&
            std::ranges::count(conditional_, patterns.front()) == 0) {
            conditional_.push_back(patterns.front());
        }
    }

    /// The effects that give the game's actions their turn with one item of GET ALL or DROP ALL.
    Lines try_actions(int verb, const Item& item) {
        const std::optional<int> noun = lexicon_.nouns.find(item.word.value_or(""));
        if (std::ranges::none_of(game_.actions, [&](const Action& action) {
                return action.verb == verb && (action.noun == 0 || action.noun == noun);
            })) {
            return {};
        }
        const std::string flag = ids_.var("all_at_once", "false");
        const bool has_word = noun && lexicon_.nouns.groups().contains(*noun);
        return {fmt::format("- set: {} = true", flag),
                "- try: " + (has_word ? pattern(verb, *noun) : lexicon_.verb_ids.at(verb) + R"( "all")"),
                fmt::format("- set: {} = false", flag)};
    }

    /// One turn, in which each item is moved whatever the actions make of it.
    Lines each_item(int verb, std::string_view from, const Lines& move_it) {
        const std::string anchor = lexicon_.verb_ids.at(verb) + "_it";
        Lines lines;
        bool has_anchor = false;
        for (int number = 0; const Item& item : game_.items) {
            const std::string loop = fmt::format("for: {} in {}", ids_.item(number++), from);
            if (!item.word || item.word->starts_with('*')) {
                continue;
            }
            Lines effects = try_actions(verb, item);
            if (effects.empty() && has_anchor) {
                lines.push_back(fmt::format("- {{{}, do: *{}}}", loop, anchor));
                continue;
            }
            Lines mapping{loop, effects.empty() ? "do: &" + anchor : "do:"};
            has_anchor = has_anchor || effects.empty();
            append(effects, move_it);
            append(mapping, effects, "  ");
            append(lines, list_item(mapping));
        }
        return lines;
    }

    void move_all() {
        const auto nothing = [](std::string_view place, std::string_view reply) {
            return branch(fmt::format("count(portable in {0}) + count(valuable in {0}) == 0", place),
                          {say(reply, "refuse")});
        };
        Words verbs;
        std::vector<Lines> effects;
        if (knows(get_verb)) {
            Lines take_it = branch(writer_.hands_are_full(), {say(too_much_to_carry, "refuse")});
            append(take_it, {"- move: it to hero", say("{it}: taken.")});
            Lines all = branch("not lit", {say("It is too dark for that.", "refuse")});
            append(all, nothing("here", "There is nothing to take."));
            append(all, each_item(get_verb, "here", take_it));
            verbs.emplace_back("take");
            effects.push_back(all);
        }
        if (knows(drop_verb)) {
            Lines all = nothing("hero", "I have nothing to drop.");
            append(all, each_item(drop_verb, "hero", {"- move: it to here", say("{it}: dropped.")}));
            verbs.emplace_back("drop");
            effects.push_back(all);
        }
        if (ids_.vars().contains("all_at_once")) {
            lines_.emplace_back(R"(# "take all" and "drop all" try only the rules above for each thing.)");
            rule("instead", verbs, {"all_at_once"}, {});
        }
        for (std::size_t index = 0; index < verbs.size(); ++index) {
            rule("instead", {verbs[index] + R"( "all")"}, {}, effects[index]);
        }
        if (knows(get_verb)) {
            rule("instead", {"take"}, {writer_.hands_are_full()}, {say(too_much_to_carry, "refuse")});
        }
    }

    void move_one(int number) {
        const auto add = [&](int verb, int noun, std::string_view from, std::string_view to,
                             std::string_view reply) {
            if (knows(verb)) {
                lines_.push_back(
                    fmt::format("- {{instead: {0}, if: {1} in {2}, do: {{move: {1} to {3}, say: {4}}}}}",
                                pattern(verb, noun), ids_.item(number), from, to, reply));
            }
        };
        for (const int noun : nouns_of(game_.items.begin()[number], game_, lexicon_.nouns)) {
            add(get_verb, noun, "here", "hero", "Taken.");
            add(drop_verb, noun, "hero", "here", "Dropped.");
        }
    }

    void refusals() {
        // A verb alone covers each of its nouns.
        std::erase_if(conditional_, [all = conditional_](const std::string& pattern) {
            const std::size_t space = pattern.find(' ');
            return space != std::string::npos && std::ranges::count(all, pattern.substr(0, space)) != 0;
        });
        if (!conditional_.empty()) {
            rule("instead", conditional_, {}, {say("I can't do that yet.", "refuse")});
        }
    }

    void burn_lamp() {
        if (game_.lamp_turns == -1 || std::ssize(game_.items) <= lamp_item) {
            return;
        }
        const std::string turns = ids_.var("lamp_turns", std::to_string(game_.lamp_turns));
        const std::string near = fmt::format("present({})", ids_.item(lamp_item));
        Lines out{fmt::format("- set: {} = true", ids_.flag(lamp_out_flag))};
        append(out, branch(near, {say("My light has run out.")}));
        Lines effects{fmt::format("- set: {} -= 1", turns)};
        append(effects, branch(turns + " < 1", out,
                               branch(fmt::format("{0} < 25 and {0} % 5 == 0 and {1}", turns, near),
                                      {say("My light is growing dim.")})));
        rule("each", {"turn"},
             {fmt::format("location({}) != {}", ids_.item(lamp_item), ids_.place(storeroom)),
              turns + " != -1"},
             effects);
    }

    void occurrence(std::size_t number) {
        const Action& action = game_.actions[number];
        if (action.verb != 0 || action.noun == 0) {
            return;
        }
        Words conditions = writer_.conditions(action);
        // The room comes first, since the engine then skips the rule everywhere else.
        std::ranges::stable_partition(conditions,
                                      [](const std::string& one) { return one.starts_with("here =="); });
        if (const int chance = (action.noun + chance_step - 1) / chance_step * chance_step;
            chance < certain) {
            conditions.push_back(fmt::format("chance({})", chance));
        }
        if (const Lines effects = writer_.effects(number); !effects.empty()) {
            comment_on(number);
            rule("each", {"start", "turn"}, conditions, effects);
        }
    }

    void walk_in_the_dark() {
        if (ids_.vars().contains("night")) {
            heading("Walking in the dark.");
            rule("before", {"go"}, {"not lit"},
                 branch("destination == nowhere",
                        {say("I lose my footing in the dark, and the fall kills me.", "lose")},
                        {say("It is dangerous to walk in the dark.")}));
        }
    }

    const Database& game_;
    const Lexicon& lexicon_;
    Ids& ids_;
    ActionWriter& writer_;
    /// The first empty noun, which is what the interpreter finds for a verb typed alone.
    std::optional<int> no_noun_;
    /// The patterns of the rules that have conditions.
    Words conditional_;
    Lines lines_;
};

} // namespace

std::vector<int> nouns_of(const Item& item, const Database& game, const WordList& nouns) {
    std::vector<int> found;
    for (const auto& [number, words] : nouns.groups()) {
        // The interpreter compares the item's word with the head of a group, so a synonym there moves
        // nothing.
        if (item.word && nouns.cut(*item.word) == nouns.cut(game.nouns.begin()[number])) {
            found.push_back(number);
        }
    }
    return found;
}

Lines write_rules(const Database& game, const Lexicon& lexicon, Ids& ids, ActionWriter& writer) {
    return RuleWriter(game, lexicon, ids, writer).write();
}

} // namespace frupal::scott
