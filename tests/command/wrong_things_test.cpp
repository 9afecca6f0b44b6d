// Sentences that could be taken for something that was not meant.
#include "command/sentences.hpp"
#include "grammar/plurals.hpp"
#include "grammar/word_forms.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

std::shared_ptr<const World> surgery() {
    return world_from(R"(
hero: {start: surgery, things: [model, wallet]}
things:
  doctor: {is: person, name: Dr. North, description: DOCTOR, topics: {any: The Halcyon sails tonight.}}
  matron: {is: person, name: Mrs West, description: MATRON}
  model: {name: ship in a bottle}
  bottle: {is: container, name: green bottle}
  shelf: {is: supporter, fixed: true, things: [cat]}
  cat: {name: cat on wheels}
  wheels: {}
  wallet: {is: container, openable: true, open: false}
  grille: {is: door, locked: true, key: pass}
  pass: {description: It is dog-eared.}
  case: {is: container, openable: true, open: false, transparent: true, fixed: true, things: cup}
  cup: {}
  stove: {is: scenery, words: [kettle]}
  sign: {is: scenery, text: BEWARE OF QUICKLIME}
rooms:
  surgery:
    description: A kettle sits on the rickety stove.
    things: [doctor, matron, bottle, shelf, wheels, case, stove, sign]
    exits: {north: yard, west: {to: yard, door: grille}}
  yard: {}
)");
}

TEST_CASE("a full stop in a name does not end the command") {
    check_sentences(surgery(), {
                                   {"x Dr. North", "", "DOCTOR"},
                                   {"x Mrs. West", "", "MATRON"},
                                   {"Dr. North, what news?", "", "Halcyon"},
                                   {"x Dr. North. north", "@yard"},
                                   {"take wheels. north", "+wheels @yard"},
                               });
}

TEST_CASE("a name with a preposition in it stays whole") {
    check_sentences(surgery(),
                    {
                        {"drop the ship in a bottle", "-model", "You drop"},
                        {"put ship in a bottle on shelf", "-model", "on the shelf"},
                        {"put the ship in a bottle in the green bottle", "-model", "in the green bottle"},
                        {"put ship in green bottle", "-model", "in the green bottle"},
                        {"take the cat on wheels from the shelf", "+cat"},
                        {"take cat on wheels and green bottle", "+bottle +cat"},
                    });
}

TEST_CASE("a plural goes on the noun, whatever follows it") {
    for (const auto& [one, several] : {std::pair{"ship in a bottle", "ships in a bottle"},
                                       {"box with holes", "boxes with holes"},
                                       {"key marked A", "keys marked A"},
                                       {"old marked card", "old marked cards"},
                                       {"jar full of bees", "jars full of bees"},
                                       {"lamp (broken)", "lamps (broken)"},
                                       {"man-at-arms", "men-at-arms"},
                                       {"rolled up map", "rolled up maps"},
                                       {"talisman", "talismans"}}) {
        CHECK_EQ(plural_of(one), several);
        CHECK_FALSE(looks_plural(one));
    }
    CHECK(looks_plural("boots with a buckle"));
}

TEST_CASE("a name takes \"an\" by its sound") {
    for (const char* name :
         {"X-ray", "8-ball", "18th hole", "MP3 player", "FBI badge", "umbrella", "unopened letter",
          "uninvited guest", "upended cart", "onerous task", "heirloom", "urn", "AXE"}) {
        CHECK_MESSAGE(starts_with_vowel_sound(name), name);
    }
    for (const char* name : {"ukulele", "U-bolt", "utensil", "uniform", "one-way ticket", "180 note", "MAP",
                             "T-shirt", "ewer", ""}) {
        CHECK_MESSAGE(!starts_with_vowel_sound(name), name);
    }
}

TEST_CASE("\"it\" is what a refusal was about") {
    check_sentences(surgery(), {
                                   {"x wallet | west | open it", "!refused", "grille"},
                                   {"x wallet | west | drop it", "-wallet"},
                                   {"take cup | open it", "", "You open the case"},
                                   {"put ship in case | open it", "", "You open the case"},
                                   {"wheels | take it", "+wheels"},
                               });
}

TEST_CASE("a real word is not corrected into another, or into a move") {
    check_sentences(house(), {
                                 {"take lamb", "!not_understood"},
                                 {"take corn", "!not_understood"},
                                 {"drop pen", "!not_understood"},
                                 {"open fox", "!not_understood"},
                                 {"easy", "!unknown_verb"},
                                 {"vest", "!unknown_verb"},
                                 {"go nest", "!not_understood"},
                                 {"bake lamp", "!refused"},
                                 {"lake lamp", "!unknown_verb"},
                                 {"take lamp and vest", "!not_understood"},
                                 {"take key | icon", "!unknown_verb"},
                                 {"wset", "@attic"},
                                 {"wnid lamp", "!refused", "(wind lamp)"},
                             });
}

TEST_CASE("a typo after \"and\" is corrected, after a topic too") {
    check_sentences(house(), {
                                 {"take lamp and tkae coin", "+coin +lamp"},
                                 {"e | ask cook about goat and tkae eclair", "+eclair @kitchen"},
                                 {"e | w | go to kitchen and tkae eclair", "+eclair @kitchen"},
                                 {"e | w | go to kitchen and seize the eclair", "+eclair @kitchen"},
                             });
}

TEST_CASE("a word that the game has shown is not unknown") {
    check_sentences(surgery(),
                    {
                        {"read sign | take quicklime", "!not_here", R"(You see no "quicklime")"},
                        {"ask north about ships | x halcyon", "!not_here", R"(You see no "halcyon")"},
                        {"go to halcyon", "!not_here"},
                        {"halcyon", "!unknown_verb", "does not start any command"},
                        {"x rickety stove", "", "nothing unusual"},
                        {"x zeppelin", "!not_understood", "don't know the word"},
                    });
}

TEST_CASE("a reply fits its sentence") {
    check_sentences(surgery(), {{"look in kettle", "", "go over the kettle"},
                                {"look in stove", "", "go over the stove"}});
    check_sentences(house(),
                    {
                        {"e | give the cook the ruby", "@kitchen !not_here", R"(You see no "ruby")"},
                        {"e | show cook the red gem", "@kitchen !not_here", R"(You see no "red gem")"},
                        {"look in the ruby", "!not_here", R"(You see no "ruby")"},
                        {"e | search coins", "@kitchen !not_here", R"(You see no "coins")"},
                        {"e | hop into the basket", "@kitchen !not_here", R"(You see no "basket")"},
                        {"give the cook the penny", "!not_here", R"(You see no "cook")"},
                    });
}

TEST_CASE("one refusal does for many things") {
    const auto world = world_from(R"(
hero: {start: shed, capacity: 1, money: gold}
stats: {gold: 0}
things: {nail: {}, cup: {}, awl: {}, pie: {price: 1}, bun: {price: 2}, ember: {}, coal: {}}
rooms:
  shed: {things: [nail, cup, awl, awl], exits: {north: shop, south: forge}}
  shop: {things: [pie, bun]}
  forge: {things: [ember, coal]}
rules: [{before: take, in: forge, do: {refuse: "{The noun} is too hot."}}]
)");
    const auto take_all = [&](std::string_view first) {
        Play play(world);
        play(first);
        return play("take all");
    };
    CHECK_EQ(take_all("look"), "You take the nail.\nA cup and 2 awls: You can't carry more than 1 thing.");
    CHECK_EQ(take_all("north"), "A pie and a bun are for sale. You could buy them.");
    CHECK_EQ(take_all("south"), "The ember is too hot. The same goes for a coal.");
}

} // namespace
} // namespace frupal::testing
