#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

struct Shapes {
    std::string_view verbs;
    /// What may follow each of them, with | between.
    std::string_view endings;
};

// The verb words of the Inform 6 library, those for debugging aside.
constexpr auto inform_verbs = std::to_array<Shapes>({
    {"brief", ""},
    {"verbose long", ""},
    {"superbrief short", ""},
    {"normal", ""},
    {"notify", "|on|off"},
    {"pronouns nouns", ""},
    {"quit q die", ""},
    {"recording", "|on|off"},
    {"replay", ""},
    {"restart", ""},
    {"restore", ""},
    {"save", ""},
    {"score", ""},
    {"fullscore full", ""},
    {"script transcript", "|on|off"},
    {"noscript unscript", ""},
    {"verify", ""},
    {"version", ""},
    {"objects", "|tall|wide"},
    {"places", "|tall|wide"},
    {"answer say shout speak", "hello to cook"},
    {"ask", "cook about goat|cook for pie|cook to sing"},
    {"attack break crack destroy fight hit kill murder punch smash thump torture wreck", "pie"},
    {"blow", "penny"},
    {"bother curses darn drat", "|it all"},
    {"burn light", "pie|pie with penny"},
    {"buy purchase", "pie"},
    {"climb scale", "table|up table|over table"},
    {"carry", "all|cup from table|cup off table|inventory"},
    {"close cover shut", "tin|up tin"},
    {"consult", "book about goat|book on goat"},
    {"cut chop prune slice", "pie"},
    {"dig", "table|table with penny|in table|in table with penny"},
    {"disrobe doff shed", "hat"},
    {"drink sip swallow", "pie"},
    {"drop discard", "penny|penny in tin|penny into tin|penny down tin|penny on table|penny onto table"},
    {"throw", "penny|penny at cook|penny against table|penny on table"},
    {"eat", "pie"},
    {"empty", "tin|out tin|tin out|tin onto table"},
    {"enter cross", "table"},
    {"examine x check describe watch", "pie"},
    {"exit out outside", ""},
    {"fill", "tin|tin from cup"},
    {"get", "cup|out of tin|in tin|onto table|off table|cup from table|up"},
    {"give feed offer pay", "cook penny|penny to cook|over penny to cook"},
    {"go run walk", "north|table|out|inside|into tin|through tin"},
    {"hold", "cup|cup from table|inventory"},
    {"in inside", ""},
    {"insert", "penny in tin|penny into tin"},
    {"inventory inv i", "|tall|wide"},
    {"jump hop skip", "|in tin|on table|upon table|over table"},
    {"kiss embrace hug", "cook"},
    {"leave", "|north|table|through tin"},
    {"listen hear", "|cook|to cook"},
    {"lock", "tin with penny"},
    {"look l", "|at pie|inside tin|through tin|on table|under table|up goat in book|north|to north"},
    {"no", ""},
    {"open uncover undo unwrap", "tin"},
    {"peel", "cup|off cup"},
    {"pick", "up cup|cup up"},
    {"pray", ""},
    {"pry prise prize lever jemmy force", "tin with penny|open tin with penny|tin apart with penny"},
    {"pull drag", "table"},
    {"push clear move press shift", "table|table north|cup to table"},
    {"put", "penny in tin|penny onto table|on hat|down penny|penny down"},
    {"read", "book|about goat in book|goat in book"},
    {"remove", "hat|cup from table"},
    {"rub clean dust polish scrub shine sweep wipe", "pie"},
    {"search", "tin"},
    {"set adjust", "radio|radio to 3"},
    {"show display present", "cook penny|penny to cook"},
    {"shit damn fuck sod", "|it all"},
    {"sing", ""},
    {"sit lie", "on top of table|on table|inside tin"},
    {"sleep nap", ""},
    {"smell sniff", "|pie"},
    {"sorry", ""},
    {"squeeze squash", "pie"},
    {"stand", "|up|on table"},
    {"swim dive", ""},
    {"swing", "cup|on table"},
    {"switch", "radio|radio on|radio off|on radio|off radio"},
    {"take", "all|off hat|cup from table|cup off table|inventory"},
    {"taste", "pie"},
    {"tell", "cook about goat|cook to sing"},
    {"think", ""},
    {"tie attach connect fasten fix", "cup|cup to table"},
    {"touch feel fondle grope", "pie"},
    {"transfer", "cup to tin"},
    {"turn rotate screw twist unscrew", "radio"},
    {"unlock", "tin with penny"},
    {"wait z", ""},
    {"wake awake awaken", "|up|cook|cook up|up cook"},
    {"wave", "|cup|cup at cook|at cook"},
    {"wear don", "hat"},
    {"yes y", ""},
    {"shut", "off radio"},
    {"open", "tin with penny"},
    {"enter", ""},
    {"exit", "tin"},
    {"full", "score"},
    {"turn", "radio on|radio off|on radio|off radio"},
});

TEST_CASE("every verb that Inform 6 knows is understood as typed") {
    const auto world = world_from(R"(
hero: {start: kitchen, things: [penny, hat], money: gold}
stats: {gold: 10}
things:
  penny: {}
  hat: {wearable: true}
  cup: {}
  book: {text: Recipes.}
  pie: {is: food, price: 1}
  radio: {is: device}
  tin: {is: container, openable: true}
  table: {is: supporter, fixed: true, things: [cup]}
  cook: {is: person}
rooms:
  kitchen: {things: [book, pie, radio, tin, table, cook]}
)");
    for (const Shapes& shapes : inform_verbs) {
        for (const std::string& verb : split_at_spaces(shapes.verbs)) {
            for (const std::string_view ending : split(shapes.endings, '|')) {
                Play play(world, {.in_memory = true});
                const std::string reply = play(verb + " " + std::string(ending));
                INFO("> ", verb, " ", ending, "\n", reply);
                CHECK((play.error().empty() || play.error() == "refused"));
                // Neither a correction nor a question.
                CHECK((!reply.empty() && !reply.starts_with('(') && !play.game.question()));
            }
        }
    }
}

} // namespace
} // namespace frupal::testing
