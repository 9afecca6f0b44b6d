#include "command/sentences.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE("a line may hold a chain of commands, which halts at the first failure") {
    check_sentences(house(), {
                                 {"take lamp then e", "+lamp @kitchen"},
                                 {"take lamp and go east", "+lamp @kitchen"},
                                 {"take lamp and then go east", "+lamp @kitchen"},
                                 {"take lamp, e", "+lamp @kitchen"},
                                 {"take lamp. e. take eclair.", "+eclair +lamp @kitchen"},
                                 {"take lamp; drop penny; w", "+lamp -penny @attic"},
                                 {"e w w", "@attic"},
                                 {"take gems and go east", "+blue_gem +red_gem @kitchen"},
                                 {"take ruby then e", "!not_here"},
                                 {"take shelf then e", "!refused"},
                                 {"n. take lamp", "!refused"},
                                 {"e, frob, w", "@kitchen !unknown_verb"},
                             });
}

TEST_CASE("again and oops") {
    check_sentences(house(), {
                                 {"take coin | again", "+coin +coin"},
                                 {"take coin. g. g", "+coin +coin +coin"},
                                 {"again", "!not_understood"},
                                 {"take frob | oops lamp", "+lamp"},
                                 {"frob lamp | oops take", "+lamp"},
                                 {"oops lamp", "!not_understood"},
                             });
}

TEST_CASE("a question is answered by number or in words") {
    check_sentences(house(), {
                                 {"take key", "?2", "Which do you mean?"},
                                 {"take key | 2", "+brass_key"},
                                 {"take key | number 2", "+brass_key"},
                                 {"take key | two", "+brass_key"},
                                 {"take key | iron", "+iron_key"},
                                 {"take key | the iron one", "+iron_key"},
                                 {"take key | I mean the brass key, please", "+brass_key"},
                                 {"take key | first", "+iron_key"},
                                 {"take key | the first one", "+iron_key"},
                                 {"take key | 2nd", "+brass_key"},
                                 {"take key | the last", "+brass_key"},
                                 {"take key | either", "+iron_key"},
                                 {"take key | both", "+brass_key +iron_key"},
                                 {"take key | all of them", "+brass_key +iron_key"},
                                 {"take key | 1 and 2", "+brass_key +iron_key"},
                                 {"take key | iron and brass", "+brass_key +iron_key"},
                                 {"take key | irn", "+iron_key", "(iron)"},
                                 {"take cup | the one on the shelf", "+tin_cup"},
                                 {"take key | iron, then east", "+iron_key @kitchen"},
                                 {"take key then e | brass", "+brass_key @kitchen"},
                                 {"take key | 7", "!not_understood ?2"},
                                 {"take key | 7 | 1", "+iron_key"},
                             });
}

TEST_CASE("a question is dropped by a new command, or declined") {
    check_sentences(house(), {
                                 {"take key | e", "@kitchen"},
                                 {"take key | n", "!refused", "locked"},
                                 {"take key | take lamp", "+lamp"},
                                 {"take key | look | 1", "!not_understood"},
                                 {"take key | neither", "", "think better"},
                                 {"take key | never mind", "", "think better"},
                             });
}

TEST_CASE("nothing is asked where there is nothing to choose") {
    check_sentences(house(), {
                                 {"take coin", "+coin"},
                                 {"take any key", "+iron_key"},
                                 {"take iron key | take key", "+brass_key +iron_key"},
                                 {"take iron key | drop key", "", "You drop the iron key"},
                                 {"wear", "", "You put on the velvet cloak"},
                                 {"unlock", "!refused", "no key for the oak door"},
                                 {"e | talk", "@kitchen", "Good day."},
                                 {"e | hello", "@kitchen", "Good day."},
                                 {"e | hi there", "@kitchen", "Good day."},
                                 {"e | ask about goat", "@kitchen", "It ran off."},
                                 {"e | ask cook goat", "@kitchen", "It ran off."},
                                 {"e | cook, tell me about the goat", "@kitchen", "It ran off."},
                                 {"e | pay cook", "@kitchen", "You buy the pie"},
                                 {"e | buy pie from the cook", "@kitchen", "You buy the pie"},
                                 {"hello", "!not_here", "nobody"},
                             });
}

TEST_CASE("what is left out is asked for") {
    check_sentences(house(), {
                                 {"drop", "?2", "What do you want to drop?"},
                                 {"drop | penny", "-penny"},
                                 {"take", "?10", "What do you want to take?"},
                                 {"what is", "?16", "What do you want to examine?"},
                                 {"get | lamp", "+lamp"},
                                 {"take | lamp", "+lamp"},
                                 {"take | lmap", "+lamp"},
                                 {"take | ruby", "!not_here"},
                                 {"put penny", "?3", "What do you want to put the penny in?"},
                                 {"put penny | in the basket", "-penny"},
                                 {"go", "?0", "Which way?"},
                                 {"go | east", "@kitchen"},
                                 {"e | ask cook | the goat", "@kitchen", "It ran off."},
                                 {"e | feed cook", "@kitchen ?2", "What do you want to feed the cook?"},
                                 {"e | feed cook | penny", "@kitchen !refused", "doesn't want the penny"},
                                 {"e | give penny", "@kitchen !refused", "The cook doesn't want the penny"},
                             });
}

TEST_CASE("obvious steps are implied") {
    check_sentences(house(), {
                                 {"w | wear hat", "+orange_hat @attic", "You put on"},
                                 {"wear cloak | drop cloak", "-cloak"},
                                 {"take iron key | n", "+iron_key @study"},
                                 {"take iron key | go through the door", "+iron_key @study"},
                                 {"unlock door with iron key", "+iron_key", "You unlock"},
                                 {"take iron key | use key", "+iron_key", "You unlock"},
                                 {"take iron key | use key on door", "+iron_key", "You unlock"},
                                 {"take iron key | go north door", "+iron_key @study"},
                                 {"use lamp", "", "You turn on"},
                                 {"use penny on basket", "-penny"},
                                 {"e | go back", "", "hall"},
                                 {"e | w | where is the cook", "", "kitchen"},
                                 {"e | w | go to kitchen", "@kitchen"},
                                 {"exits", "", "East"},
                                 {"x door", "", "locked"},
                                 {"look at the floor", "", "A mural fills"},
                             });
}

TEST_CASE("a slip or a prefix is corrected, to what has been seen") {
    check_sentences(house(), {
                                 {"take lmap", "+lamp", "(take lamp)"},
                                 {"tkae lamp", "+lamp", "(take lamp)"},
                                 {"tkae lmap", "+lamp", "(take lamp)"},
                                 {"exam mural", "", "(examine mural)"},
                                 {"take lan", "+lamp"},
                                 {"esat", "@kitchen"},
                                 {"open box | take ru", "+ruby"},
                                 {"take rub", "!not_here"},
                                 {"take amulot", "!not_understood", R"(I don't know the word "amulot")"},
                                 {"e | w | go to kitchn", "@kitchen"},
                             });
}

TEST_CASE("a correction never spends money or ends the game") {
    check_sentences(house(), {
                                 {"e | buy pei", "@kitchen !not_understood", R"(Did you mean "buy pie"?)"},
                                 {"e | byu pie", "@kitchen !unknown_verb", "Did you mean"},
                                 {"e | eat pei", "@kitchen !not_understood", "Did you mean"},
                                 {"qiut", "!unknown_verb", R"(Did you mean "quit"?)"},
                                 {"take lamp | restar", "+lamp !unknown_verb", "Did you mean"},
                             });
}

TEST_CASE("each kind of failure has its own error and its own reply") {
    check_sentences(house(),
                    {
                        {"frob", "!unknown_verb", R"(I don't know the verb "frob")"},
                        {"lamp", "!unknown_verb", "What do you want to do with the brass lamp?"},
                        {"take frob", "!not_understood", R"(I don't know the word "frob")"},
                        {"w | read frob", "@attic !not_understood", R"(I don't know the word "frob")"},
                        {"take the the", "!not_understood", R"(Try "take THING")"},
                        {"grab of of", "!not_understood", R"(Try "grab THING")"},
                        {"take amulet", "!not_here", R"(You see no "amulet" here)"},
                        {"x wall", "!not_here", "surroundings"},
                        {"take shelf", "!refused"},
                        {"s", "!refused"},
                        {"", "!not_understood"},
                    });
}

TEST_CASE("the question of which tool to use") {
    check_sentences(field(), {
                                 {"e", "?3", "What will you use?"},
                                 {"e | axe", "-axe @field 2 1"},
                                 {"e | use the axe", "-axe @field 2 1"},
                                 {"e | chop it with the axe", "-axe @field 2 1"},
                                 {"e | the iron one", "-iron_saw @field 2 1"},
                                 {"e | chain saw", "-iron_saw @field 2 1"},
                                 {"e | 2", "-iron_saw @field 2 1"},
                                 {"e | 3", "@field 2 1", "bare hands"},
                                 {"e | hands", "@field 2 1", "bare hands"},
                                 {"e | with my bare hands", "@field 2 1", "bare hands"},
                                 {"e | axe then w", "-axe"},
                                 {"e then w | axe", "-axe"},
                                 {"e | 4", "!not_understood ?3"},
                                 {"e | hammer", "!refused ?3", "no use"},
                                 {"e | use hammer", "!refused ?3", "no use"},
                                 {"e | axx", "!not_understood ?3", R"(Did you mean "axe"?)"},
                                 {"e | no", "", "think better"},
                                 {"e | s", "@field 1 2"},
                                 {"e | n", "?2", "The boulder"},
                             });
}

TEST_CASE("commands on a map") {
    check_sentences(field(), {
                                 {"chop down the tree with the axe", "-axe @field 2 1"},
                                 {"cut the oak down with axe", "-axe @field 2 1"},
                                 {"chop oak by hand", "@field 2 1", "bare hands"},
                                 {"use hands on oak", "@field 2 1", "bare hands"},
                                 {"break rock with hammer", "-hammer @field 1 0"},
                                 {"use hammer", "-hammer @field 1 0"},
                                 {"use hammer on oak", "!refused"},
                                 {"buy", "?2"},
                                 {"buy | binoculars", "+binoculars"},
                                 {"buy | binocs", "!unknown_verb"},
                                 {"buy | binoculras", "!not_understood ?2", "Did you mean"},
                                 {"take binoculars", "!refused", "for sale"},
                                 {"take chest", "@field 2 2", "You find a chest"},
                                 {"enter inn", "@bar"},
                                 {"go one step south", "@field 1 2"},
                             });
}

} // namespace
} // namespace frupal::testing
