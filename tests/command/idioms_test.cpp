// How people talk: particles, idioms, padding, questions and greetings.
#include "command/sentences.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE("verbs with particles, and idioms") {
    check_sentences(house(), {
                                 {"set the penny aside", "-penny"},
                                 {"toss away the penny", "-penny"},
                                 {"x penny | get rid of it", "-penny"},
                                 {"leave the cloak behind", "-cloak"},
                                 {"drop it all", "-cloak -penny"},
                                 {"grab hold of the lamp", "+lamp"},
                                 {"help myself to an apple", "+apple"},
                                 {"take the lamp with me", "+lamp"},
                                 {"pull the box open", "", "You open the box"},
                                 {"open box | push it shut", "", "You close the box"},
                                 {"slip the cloak on", "", "You put on"},
                                 {"pop the penny into the basket", "-penny"},
                                 {"light up the lamp", "", "You turn on"},
                                 {"give the lamp a good rub", "!refused", "You rub"},
                                 {"check out the mural", "", "whales"},
                                 {"have a quick peek in the basket", "", "an apple"},
                                 {"wait for a moment and go east", "@kitchen"},
                                 {"keep going and take lamp", "!refused", "which way"},
                                 {"take a nap", "!refused", "awake"},
                                 {"try opening the box", "", "You open the box"},
                                 {"try setting the penny aside", "-penny"},
                                 {"I'm taking the lamp", "+lamp"},
                                 {"set the ruby aside", "!not_here", R"(You see no "ruby")"},
                                 {"set the pneny aside", "-penny", "(set the penny aside)"},
                                 {"seize the key | iron", "+iron_key"},
                                 {"don't take the lamp", "!refused"},
                             });
}

TEST_CASE("padding before and after") {
    check_sentences(house(), {
                                 {"let's take the lamp as well", "+lamp"},
                                 {"can I take the lamp too?", "+lamp"},
                                 {"hmm, ok, I'd better take the lamp for now", "+lamp"},
                                 {"why don't we go east instead", "@kitchen"},
                                 {"I think I'll set the penny aside, thanks", "-penny"},
                                 {"e | w | go to the kitchen as well", "@kitchen"},
                                 {"would you mind opening the box", "", "You open"},
                                 {"go get the lamp", "+lamp"},
                                 {"can I tkae the lamp", "+lamp"},
                                 {"should I take the lamp?", "!not_understood", "can't answer"},
                             });
}

TEST_CASE("questions about things and state") {
    check_sentences(house(),
                    {
                        {"is the box open?", "", "No. The box is closed."},
                        {"open box | is it open now?", "", "Yes. The box is open."},
                        {"check whether the door is locked", "", "Yes."},
                        {"is the box open or closed?", "", "is closed."},
                        {"is the door still locked", "", "Yes. The oak door is locked."},
                        {"is the brass lamp on", "", "No. The brass lamp is off."},
                        {"is the lmap lit", "", "is off."},
                        {"is the apple in the basket", "", "Yes. The apple is in the basket."},
                        {"is the lamp on the shelf", "", "No. The brass lamp is not on the shelf."},
                        {"is the basket empty", "", "No."},
                        {"is the mural old", "", "whales"},
                        {"is the ruby red", "!not_understood"},
                        {"is the amulet open", "!not_here"},
                        {"is there a key here?", "", "an iron key and a brass key"},
                        {"am I wearing the cloak", "", "No."},
                        {"do I have the penny", "", "You have a penny."},
                        {"how many coins have I?", "", "You have no"},
                        {"take coins | how many coins do I have", "+coin +coin +coin", "You have 3 coins."},
                        {"how many coins are there", "", "You see 3 coins."},
                        {"how much gold have I got left", "", "You have 10 gold."},
                        {"how many pence have I", "", "You have a penny."},
                        {"w | what do the notes say", "@attic", "Feed the goat."},
                        {"1", "!not_understood", "no question"},
                        {"* the mural could do with more whales", "", "Noted."},
                    });
    Play play(house());
    play("is the box open?");
    CHECK_EQ(play.turn(), 0);
}

TEST_CASE("looking about, using one thing on another, and doing something twice") {
    check_sentences(
        house(), {
                     {"look down the stairs", "", "Down:"},
                     {"look up the stairs", "", "Up:"},
                     {"look along the shelf", "", "tin cup"},
                     {"search the room", "", "A mural fills"},
                     {"search the hall", "", "A mural fills"},
                     {"take iron key | use the key to open the door", "+iron_key", "You open the oak door"},
                     {"take iron key | unlock door | use the key to open the door", "+iron_key",
                      "You open the oak door"},
                     {"take iron key | unlock door | use key to lock door", "+iron_key", "You lock"},
                     {"use the penny to open the basket", "!refused"},
                     {"knock twice", "!refused", "You knock"},
                     {"knock 1000 times", "!refused", "up to 20 times"},
                 });
    check_sentences(world_from(R"(
hero: {start: porch}
vars: {knocks: 0}
things: {portal: {is: scenery, name: door}}
rooms: {porch: {things: portal}}
rules: [{instead: knock, do: [set: knocks += 1, say: "Knock {knocks}."]}]
)"),
                    {{"knock twice", "", "Knock 2."},
                     {"knock on the door three times", "", "Knock 3."},
                     {"knock twice on the door", "", "Knock 2."},
                     {"knock once", "", "Knock 1."}});
}

TEST_CASE("greetings, farewells and talk") {
    check_sentences(house(), {
                                 {"e | good morning", "@kitchen", "Good day."},
                                 {"e | hello, cook", "@kitchen", "Good day."},
                                 {"e | say hello", "@kitchen", "Good day."},
                                 {"e | goodbye", "@kitchen !refused", "goodbyes to the cook"},
                                 {"e | say goodbye to the cook", "@kitchen !refused", "goodbyes to the cook"},
                                 {"e | see you later", "@kitchen !refused", "goodbyes to the cook"},
                                 {"bye", "", "Goodbye."},
                                 {"e | thanks, cook", "@kitchen !refused", "welcome"},
                                 {"e | cook, where is the goat?", "@kitchen", "It ran off."},
                                 {"e | hey cook, where is the goat?", "@kitchen", "It ran off."},
                                 {"e | excuse me, cook, where is the goat?", "@kitchen", "It ran off."},
                                 {"e | cook where is the goat", "@kitchen", "It ran off."},
                                 {"e | where is the goat, cook?", "@kitchen", "It ran off."},
                                 {"e | have you seen the goat?", "@kitchen", "It ran off."},
                                 {"e | tell me about the goat", "@kitchen", "It ran off."},
                                 {"e | ask for the goat", "@kitchen", "It ran off."},
                                 {"e | what do you sell?", "@kitchen", "a pie at 3 gold"},
                                 {"e | cook, what do you sell?", "@kitchen", "a pie at 3 gold"},
                                 {"what do you sell?", "!not_here", "nothing for sale"},
                                 {"e | give pence", "@kitchen !refused", "doesn't want the penny"},
                                 {"e | give 3 gold to the cook", "@kitchen !not_here", "such as the pie"},
                             });
}

std::shared_ptr<const World> gate() {
    return world_from(R"(
hero: {start: gate}
things:
  pat: {is: person, name: Pat, topics: {salt and oil: CRUET, any: SHRUG}}
rooms:
  gate: {things: pat, exits: {north: road}}
  road: {}
rules: [{instead: say, do: {say: "[{topic}] to {noun}"}}]
)");
}

TEST_CASE("words in quotes are only said") {
    check_sentences(gate(), {
                                {R"(say "give it to Pat")", "", "[give it to Pat] to nowhere"},
                                {R"(say "go to bed" to Pat)", "", "[go to bed] to Pat"},
                                {R"(say to Pat "well, go north")", "", "[well, go north] to Pat"},
                                {R"(say to Pat, "go north")", "", "[go north] to Pat"},
                                {R"("open sesame")", "", "[open sesame]"},
                                {"Pat, go north", "", "SHRUG"},
                                {"ask Pat about salt and oil", "", "CRUET"},
                            });
}

TEST_CASE("every idiom's meaning starts with a verb or a slot of its pattern") {
    const auto world = house();
    for (const Idiom& idiom : world->vocabulary.idioms) {
        for (const std::string& meaning : idiom.meanings) {
            INFO(idiom.pattern, ": ", meaning);
            const Words words = split_at_spaces(meaning);
            for (const std::string& word : words) {
                const bool is_slot = word.front() >= 'A' && word.front() <= 'Z';
                CHECK((!is_slot || word == "ALL" || contains(idiom.pattern, word)));
            }
            CHECK((words.front().front() < 'a' || world->vocabulary.forms_by_word.contains(words.front()) ||
                   world->vocabulary.idioms_by_word.contains(words.front())));
        }
    }
}

} // namespace
} // namespace frupal::testing
