// What people type before they have learnt what a parser wants.
#include "command/sentences.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

std::shared_ptr<const World> shop() {
    return world_from(R"(
hero: {start: shop, things: [small_key, nail], money: gold}
stats: {gold: 20}
things:
  torch: {is: device, price: 5}
  atlas: {price: 3, text: Here be herrings.}
  casket: {is: container, openable: true, open: false, price: 4, things: pearl}
  leaflet: {price: 0, text: Closing down.}
  cabinet: {is: container, fixed: true, openable: true, open: false, things: fan}
  fan: {price: 1}
  safe: {is: container, fixed: true, openable: true, open: false, locked: true, key: small_key}
  small_key: {description: Its bow is a trefoil.}
  nail: {}
  pearl: {}
  well: {is: scenery}
  owner: {is: person, appearance: The owner dozes behind a ledger.}
rooms:
  shop:
    description: Through the window you can see a well.
    things: [torch, atlas, casket, leaflet, cabinet, safe, owner]
    exits: {north: yard, east: porch}
  yard: {things: [well, pearl], exits: {south: shop}}
  porch: {things: fan, exits: {west: shop}}
)");
}

TEST_CASE("goods are not lit, opened or read until they are bought") {
    check_sentences(shop(), {
                                {"turn on torch", "!refused", "for sale"},
                                {"use torch", "!refused", "for sale"},
                                {"read atlas", "!refused", "for sale"},
                                {"open casket", "!refused", "for sale"},
                                {"buy torch | turn it on", "+torch", "You turn on"},
                                {"buy atlas | drop it | read it", "", "herrings"},
                                {"buy casket | open it", "+casket", "pearl"},
                                {"read leaflet", "", "Closing down."},
                                {"open cabinet", "", "A fan is for sale"},
                            });
}

TEST_CASE("a key put in its lock unlocks it") {
    check_sentences(house(), {
                                 {"put iron key in door", "+iron_key", "You unlock the oak door"},
                                 {"insert the iron key into the lock", "+iron_key", "You unlock"},
                                 {"turn iron key in keyhole", "+iron_key", "You unlock"},
                                 {"use iron key to open the door", "+iron_key", "You unlock"},
                                 {"put brass key in door", "!refused", "doesn't fit"},
                                 {"put iron key in door | g", "+iron_key !refused", "not locked"},
                             });
    check_sentences(shop(), {
                                {"put key in safe", "", "You unlock the safe"},
                                {"put nail in safe", "!refused", "closed"},
                                {"open safe | put key in safe", "-small_key"},
                            });
    check_sentences(field(), {{"put axe in oak", "-axe @field 2 1"}, {"put hammer in oak", "!refused"}});
}

TEST_CASE("a misspelt verb is corrected anywhere in a chain") {
    check_sentences(house(), {
                                 {"take lamp and lihgt it", "+lamp", "(light it)"},
                                 {"take lamp, dorp penny and go east", "+lamp -penny @kitchen"},
                                 {"tkae lamp and dorp penny. w", "+lamp -penny @attic"},
                                 {"take lamp and ruby and dorp penny", "!not_here"},
                                 {"take lamp and esat", "+lamp @kitchen"},
                                 {"take lamp and cion", "+coin +lamp", "(take lamp and coin)"},
                                 {"take lamp and frob", "!not_understood", "frob"},
                                 {"take lamp and qiut", "+lamp !unknown_verb", "Did you mean"},
                             });
}

TEST_CASE("a slip that is one letter from two directions moves nobody") {
    check_sentences(house(), {{"go eest", "!not_understood"},
                              {"eest", "!unknown_verb"},
                              {"wast", "!unknown_verb"},
                              {"go wesr", "@attic"}});
}

TEST_CASE("a piece of a thing is the thing, and scenery is wherever the player says") {
    check_sentences(house(), {
                                 {"take one end of the lamp", "+lamp"},
                                 {"x the top of the mural", "", "whales"},
                                 {"x the mural on the shelf", "", "whales"},
                                 {"take the lamp from the shelf", "!not_here"},
                             });
}

TEST_CASE("words that add nothing to a command are passed over") {
    check_sentences(house(), {
                                 {"eat apple with penny", "", "apple"},
                                 {"e | pat the cook on the head", "@kitchen !refused", "The cook feels"},
                                 {"e | shoo the cook away", "@kitchen !refused", "no impression"},
                                 {"e | buy the cook a pie", "@kitchen", "You buy the pie"},
                                 {"cut the apple in half", "!refused", "Cutting the apple"},
                             });
    check_sentences(field(), {{"go 1 square south", "@field 1 2"}, {"go south 1 grovnick", "@field 1 2"}});
}

TEST_CASE("a sentence is not taken for another command that starts like it") {
    check_sentences(house(), {
                                 {"e | turn around", "@kitchen"},
                                 {"e | help the cook", "@kitchen !refused", "say how"},
                                 {"e | return the penny to the cook", "@kitchen !refused", "doesn't want"},
                                 {"load the box", "!refused", "fill the box"},
                             });
    check_sentences(world_from(R"(
hero: {start: attic}
rooms:
  attic: {description: A window looks over the roofs., exits: {down: hall}}
  hall: {}
)"),
                    {{"climb out of the window", "!refused"}, {"get out of the attic", "@hall"}});
}

TEST_CASE("a missing space is put back") {
    check_sentences(house(), {{"goeast", "@kitchen", "(go east)"}, {"takelamp", "+lamp"}});
    check_sentences(field(), {{"1s", "@field 1 2"}, {"s1", "@field 1 2"}});
}

TEST_CASE("a real word is not taken for a slip from across the keyboard") {
    check_sentences(house(), {
                                 {"rib cloak", "!unknown_verb"},
                                 {"wssh cloak", "!refused", "(wash cloak)"},
                                 {"opin box", "", "(open box)"},
                             });
}

TEST_CASE("one of several is only one") {
    check_sentences(house(), {
                                 {"take one of the coins", "+coin"},
                                 {"take any of the gems", "+red_gem"},
                                 {"take the coins", "+coin +coin +coin"},
                             });
}

TEST_CASE("\"it\" is the one thing lying here, where it can be nothing else") {
    check_sentences(shop(), {
                                {"n | take it", "+pearl @yard"},
                                {"x atlas | n | take it", "+pearl @yard"},
                                {"x nail | e | buy it", "+fan @porch"},
                                {"x nail | n | take it", "@yard !refused", "already have the nail"},
                                {"x atlas | n | read it", "@yard !not_here", "not here now"},
                                {"take it", "!not_understood"},
                            });
}

TEST_CASE("a word that the game has used is not denied") {
    check_sentences(shop(), {
                                {"x window", "!not_here", "surroundings"},
                                {"x ledger", "!not_here", "surroundings"},
                                {"x well", "!not_here", "no use of the well from here"},
                                {"drop nail | drop well", "-nail !not_here"},
                                {"x trefoil", "!not_here", "a detail of the small key"},
                                {"x pearl", "!not_here", R"(You see no "pearl")"},
                            });
    check_sentences(field(), {{"x turf", "!not_here", "surroundings"}});
}

TEST_CASE("everyday questions and phrases") {
    check_sentences(house(), {
                                 {"go left", "!not_understood", "compass"},
                                 {"forward", "!not_understood", "compass"},
                                 {"keep going", "!refused", "which way"},
                                 {"e | run away", "", "hall"},
                                 {"gold", "", "Gold 10"},
                                 {"how much money do I have?", "", "10 gold"},
                                 {"e | how much is the pie?", "@kitchen", "3 gold"},
                                 {"e | who are you?", "@kitchen", "Good day."},
                                 {"e | talk cook", "@kitchen", "Good day."},
                                 {"who am I", "", "things to do"},
                                 {"take a look around", "", "A mural fills"},
                                 {"have a look at the mural", "", "whales"},
                                 {"what's to the east?", "", "East"},
                                 {"get rid of the penny", "-penny"},
                                 {"show me the map", "", "hall"},
                                 {"take lamp | undo my last move", ""},
                                 {"how do I play?", "", "Commands:"},
                                 {"help take", "", "take off THING"},
                                 {"help me", "", "Commands:"},
                                 {"x 7 9", "!not_understood", R"(Try "x THING")"},
                             });
}

TEST_CASE("help with a word keeps a hidden verb's secret, and a world's own `exit` leaves a way to quit") {
    const auto world = world_from(R"(
hero: {start: hall}
rooms: {hall: {}}
verbs:
  plugh: {hidden: true}
  depart: {forms: exit, reply: You stay.}
)");
    check_sentences(world, {{"help plugh", "", "Commands:"}, {"exit the game", "", "Goodbye"}});
}

} // namespace
} // namespace frupal::testing
