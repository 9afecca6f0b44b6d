#include "command/sentences.hpp"
#include "narrate/panel.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE("a thing is named in any of the ways that people name it") {
    check_sentences(house(), {
                                 {"take lamp", "+lamp"},
                                 {"take the brass lamp", "+lamp"},
                                 {"get a lantern", "+lamp"},
                                 {"TAKE Lamp", "+lamp"},
                                 {"take lamp!!!", "+lamp"},
                                 {R"(take "lamp")", "+lamp"},
                                 {"'take lamp'", "+lamp"},
                                 {"take (the) lamp...", "+lamp"},
                                 {"pick up the lamp", "+lamp"},
                                 {"pick the lamp up", "+lamp"},
                                 {"pick lamp up from the floor", "+lamp"},
                                 {"put the cloak down", "-cloak"},
                                 {"put the penny down on the shelf", "-penny", "on the shelf"},
                                 {"put cloak on", "", "You put on the velvet cloak"},
                                 {"turn the lamp on", "", "You turn on"},
                                 {"Please, could you pick the LAMP up?", "+lamp"},
                                 {"I want to take the lamp", "+lamp"},
                                 {"I'd like to go east", "@kitchen"},
                                 {"carefully take lamp", "+lamp"},
                                 {"take the lamp very quickly, thank you", "+lamp"},
                                 {"drop cloak here", "-cloak"},
                                 {"e | take eclair", "+eclair @kitchen"},
                                 {"e | take ÉCLAIR", "+eclair @kitchen"},
                                 {"take lämp", "+lamp"},
                             });
}

TEST_CASE("names may have digits, punctuation and small words in them") {
    check_sentences(house(), {
                                 {"w | open door 3", "@attic", "open the door 3"},
                                 {"w | open door three", "@attic", "open the door 3"},
                                 {"w | open door | 4", "@attic", "open the door 4"},
                                 {"w | open the south door", "@attic", "open the door 4"},
                                 {"w | take axes_1", "+axes_1 @attic"},
                                 {"w | take axes 2", "+axes_2 @attic"},
                                 {"w | take axes_1 and axes_2", "+axes_1 +axes_2 @attic"},
                                 {"w | take Dr. Moss's notes", "+notes @attic"},
                                 {"w | read dr moss notes", "@attic", "Feed the goat."},
                                 {"w | take salt and pepper", "+shaker @attic"},
                                 {"w | take salt and pepper and saw", "+saw +shaker @attic"},
                                 {"w | take hammer and saw", "+hammer +saw @attic"},
                                 {"w | take saw and watch", "+saw +watch @attic"},
                                 {"w | take jack-in-the-box", "+jack @attic"},
                                 {"w | take jack in the box and saw", "+jack +saw @attic"},
                             });
}

TEST_CASE("a noun beats an adjective") {
    check_sentences(house(), {
                                 {"w | take orange", "+orange @attic"},
                                 {"w | take orange hat", "+orange_hat @attic"},
                                 {"take velvet", "!refused", "already have the velvet cloak"},
                             });
}

TEST_CASE("several things at once") {
    check_sentences(house(), {
                                 {"take lamp and iron key", "+iron_key +lamp"},
                                 {"take lamp, red gem, and the iron key", "+iron_key +lamp +red_gem"},
                                 {"take lamp & coin", "+coin +lamp"},
                                 {"take coins", "+coin +coin +coin"},
                                 {"take gems", "+blue_gem +red_gem"},
                                 {"take both keys", "+brass_key +iron_key"},
                                 {"take both of the gems", "+blue_gem +red_gem"},
                                 {"take both", "!not_understood"},
                                 {"take 2 coins", "+coin +coin"},
                                 {"take two of the coins", "+coin +coin"},
                                 {"take a couple of coins", "+coin +coin"},
                                 {"take 99 coins", "!not_here", "only 3"},
                                 {"take 0 coins", "!not_understood"},
                                 {"take red and blue gems", "+blue_gem +red_gem"},
                                 {"take the iron and brass keys and the lamp", "+brass_key +iron_key +lamp"},
                                 {"take the second key", "+brass_key"},
                                 {"take iron key | take the other one", "+brass_key +iron_key"},
                                 {"open box and door", "!not_understood", "one thing at a time"},
                             });
}

TEST_CASE("all, with from and except") {
    check_sentences(house(), {
                                 {"take all", "+apple +blue_gem +brass_key +clay_cup +coin +coin +coin "
                                              "+iron_key +lamp +pear +red_gem +tin_cup"},
                                 {"take all from basket", "+apple +pear"},
                                 {"take everything in the basket except the pear", "+apple"},
                                 {"take all but keys, gems, cups and coins", "+apple +lamp +pear"},
                                 {"take all keys apart from the iron key", "+brass_key"},
                                 {"take all gems other than the red one", "+blue_gem"},
                                 {"take all gems except for the red gem", "+blue_gem"},
                                 {"take all from the floor but keys and gems and coins", "+clay_cup +lamp"},
                                 {"take all from box", "!not_here", "closed"},
                                 {"drop all", "-cloak -penny"},
                                 {"drop everything but the cloak", "-penny"},
                                 {"wear cloak | drop all", "-penny"},
                                 {"put all in basket", "-cloak -penny"},
                                 {"drop all | drop all", "-cloak -penny !not_here", "nothing to drop"},
                             });
}

TEST_CASE("a thing is named by where it is") {
    check_sentences(house(), {
                                 {"take the cup on the shelf", "+tin_cup"},
                                 {"take the cup that is on the shelf", "+tin_cup"},
                                 {"take the cup on the floor", "+clay_cup"},
                                 {"take apple out of basket", "+apple"},
                                 {"take the lamp and the cup from the shelf", "+lamp +tin_cup"},
                                 {"take penny from me", "!not_understood"},
                                 {"take apple from shelf", "!not_here"},
                                 {"what's in the basket?", "", "an apple and a pear"},
                             });
}

TEST_CASE("pronouns") {
    check_sentences(house(),
                    {
                        {"x lamp | take it", "+lamp"},
                        {"take gems | drop them", "", "You drop the blue gem"},
                        {"take lamp and turn it on", "+lamp", "You turn on"},
                        {"put penny in basket and take it", "", "You take the penny"},
                        {"e | ask her about the goat", "@kitchen", "It ran off."},
                        {"e | x cook | give him the penny", "@kitchen !refused", "doesn't want the penny"},
                        {"x lamp | e | take it", "@kitchen !not_here"},
                        {"e | w | go to the eclair and take it", "+eclair @kitchen"},
                        {"drop it", "!not_understood", R"("it")"},
                        {"x me", "", "You look"},
                    });
}

TEST_CASE("the menu's commands work for things with awkward names") {
    for (const std::string name :
         {"now and then", "couple", "north star", "rock 'n' roll", "one ring", "100", "2 by 4", "剣", "🗝",
          "A", "off switch", "key, rusty", "inventory", "hand", "first aid kit", "Mr. Go", "v1.2 disk"}) {
        INFO(name);
        Play play(
            "hero: {start: shed}\nrooms: {shed: {things: [curio, rag]}}\nthings: {rag: {}, curio: {name: \"" +
            name + "\"}}");
        play(offers(play.game.view(), play.game.knowledge()).front().command);
        CHECK(play.carrying() == "curio");
    }
}

TEST_CASE("the words for things have a limit, and the reply names it") {
    std::string line = "take lamp";
    while (line.size() < 4000) {
        line += " and lamp";
    }
    Play play(house());
    CHECK(contains(play(line), "more than 64 words"));
    CHECK(play.error() == "not_understood");
}

} // namespace
} // namespace frupal::testing
