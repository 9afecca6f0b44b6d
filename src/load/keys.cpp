#include "load/keys.hpp"

#include <array>
#include <limits>

namespace frupal {
namespace {

namespace type {
constexpr ValueType flag{"flag"};
constexpr ValueType color{"color"};
constexpr ValueType number{"number", std::numeric_limits<Value>::min()};
constexpr ValueType count{"count", 0};
constexpr ValueType positive{"positive", 1};
constexpr ValueType text{"text"};
constexpr ValueType short_text{.id = "text", .is_name = true};
constexpr ValueType own_text{.id = "text", .allows_it = true};
constexpr ValueType own_name{.id = "text", .is_name = true, .allows_it = true};
} // namespace type

template <class Owner, class Member>
KeySlot member_of(KeyOwner owner, Member Owner::*member) {
    return &(std::get<Owner*>(owner)->*member);
}

template <auto member>
KeySlot into(KeyOwner owner) {
    return member_of(owner, member);
}

template <const PropertyId& id>
KeySlot into_state(KeyOwner owner) {
    return StateSlot{&std::get<Definition*>(owner)->properties, id};
}

constexpr auto when_new = FormField::Shown::when_new;
constexpr FormField in_no_form{.shown = FormField::Shown::never};

} // namespace

// The formatter would give each member of a row a line of its own.
// clang-format off
constexpr auto world_rows = std::to_array<FormatKey>({
    {"format", {"format"}, nullptr, "The version of the format: 1. Required, except in a library."},
    {"title", type::text, nullptr, "The world's name. Required, except in a library.", {},
     {"The name of the game."}},
    {"author", type::text, nullptr, "Shown after the title.", {}, {"Shown at the start."}},
    {"version", type::text, nullptr, "Which release of the game this is, such as 1.2. `about` shows it."},
    {"blurb", type::text, nullptr, "A sentence or two on what the game is, for `about` and an exported page."},
    {"credits", type::text, nullptr, "Who helped, and on what terms the game is given. `about` shows it."},
    {"intro", type::text, into<&World::intro>, "Shown before the first place.", {},
     {"What the player is told at the start."}},
    {"use", {"libraries"}, nullptr,
     "Libraries to build on: `frupal`, or the path of a .yaml file relative to this one."},
    {"stats", {"stats"}, nullptr, "Numbers that the menu shows, in this order, with their starting values."},
    {"vars", {"vars"}, nullptr, "Hidden values for rules, with their starting values."},
    {"hero", {"hero"}, nullptr, "Where the player starts, and with what."},
    {"terrain", {"terrains"}, nullptr, "By id, the sorts of ground that maps are made of."},
    {"things", {"things"}, nullptr,
     "By id, the definitions of things. Each mention in a `things` list or a legend makes a copy."},
    {"maps", {"maps"}, nullptr, "By id, grids of terrain to walk over."},
    {"rooms", {"rooms"}, nullptr, "By id, places that exits join."},
    {"verbs", {"verbs"}, nullptr, "By id, new verbs and additions to standard ones. `false` removes a verb."},
    {"rules", {"rules"}, nullptr,
     "What actions do, and what happens by itself. Each has `before`, `instead`, `after` or `each`, and "
     "`do`."},
    {"procedures", {"procedures"}, nullptr, "By id, lists of effects that rules can `call` or `schedule`."},
    {"regions", {"regions"}, nullptr, "By id, groups of rooms, maps and other regions."},
    {"hints", {"hints"}, nullptr,
     "What `hint` says before it asks the solver: `{if: CONDITION, say: [TEXT, TEXT]}`."},
    {"directions", {"directions"}, nullptr,
     "More words to type for a direction: `{north: [fore], south: [aft]}`."},
    {"keywords", {"keywords"}, nullptr,
     "Makes every command a verb and one noun from a list, as in the oldest adventures."},
    {"describe", {"describe"}, nullptr,
     "With `always`, every reply ends with what is in this place. The default is `arrival`."},
    {"messages", {"messages"}, nullptr, "By id, replacements for the texts that the engine shows."},
    {"tests", {"tests"}, nullptr, "By name, the games that `frupal test` plays."},
});
const FormatKeys world_keys = world_rows;

constexpr auto hero_rows = std::to_array<FormatKey>({
    {"start", {"place"}, nullptr,
     "Where the game begins: a room's id, or a map's id and a cell, as in `moor 3 1`."},
    {"things", {"mentions"}, nullptr, "What the hero carries from the start."},
    {"description", type::text, into<&Hero::description>, "What `examine me` says."},
    {"capacity", type::count, into<&Hero::capacity>,
     "How many things the hero can hold. A full bag counts as one. No limit by default."},
    {"sight", type::count, into<&Hero::sight>, "How many cells away the hero sees. The default is 1."},
    {"stamina", {"id"}, nullptr,
     "The stat that steps and work spend and food restores. At 0 the hero dies. With none, walking is free."},
    {"money", {"id"}, nullptr,
     "The stat that prices spend and treasure adds to. Required if anything is for sale."},
});
const FormatKeys hero_keys = hero_rows;

constexpr auto keyword_rows = std::to_array<FormatKey>({
    {"letters", type::positive, nullptr, "How many letters of a verb or a noun count. By default, all do."},
    {"nouns", {"texts"}, nullptr, "The nouns, each with its synonyms: `[axe/hatchet, tree]`."},
    {"directions", {"texts"}, nullptr, "The directions that the player can walk in."},
});
const FormatKeys keyword_keys = keyword_rows;

constexpr auto terrain_rows = std::to_array<FormatKey>({
    {"glyph", {"character"}, nullptr, "The character that stands for it in `tiles`. Put a sign in quotes.",
     {}, {"It stands for the terrain in the file, and where there is no colour.", "", "Character"}},
    {"color", type::color, into<&Terrain::color>, "The background of its cells. The default is green.", {},
     {"The colour of its cells.", "yellow", "Colour"}},
    {"name", type::text, nullptr, "What the player sees it called. The default is the id."},
    {"description", type::text, into<&Terrain::description>, "What examining it says.", {},
     {"What the player sees on looking. It may be empty."}},
    {"cost", type::count, into<&Terrain::cost>, "The stamina that a step on to it takes. The default is 1.",
     {}, {"The stamina that a step on to it takes.", "1"}},
    {"blocks", type::flag, into<&Terrain::blocks>, "It cannot be entered without a vehicle that crosses it.",
     {}, {"Only a vehicle can cross what blocks.", "false"}},
    {"opaque", type::flag, into<&Terrain::opaque>, "It hides what lies beyond it."},
    {"landmark", type::flag, into<&Terrain::landmark>,
     "Worked-out clues point to it. True by default for the id `swamp`."},
});
const FormatKeys terrain_keys = terrain_rows;

// `locked` comes before `open` and `openable`, so that those can override what it implies.
constexpr auto thing_rows = std::to_array<FormatKey>({
    {"is", {"kind"}, nullptr, "A kind, or another definition to inherit from. The default is `thing`."},
    {"name", type::own_name, into<&Definition::name>,
     "The default is the id, with spaces for `_`. The player can call it by any word of its name."},
    {"plural", type::flag, into_state<property::plural>,
     "\"The boots are\", \"some boots\". The default is a guess from the name's spelling."},
    {"article", type::text, nullptr,
     "In place of \"a\" or \"an\": `some`, `the`, `your`, or `none` for a proper name."},
    {"words", {"texts"}, nullptr, "More words to call it by."},
    {"description", type::own_text, into<&Definition::description>, "What `examine` says.", {},
     {"What the player sees on looking. It may be empty."}},
    {"appearance", type::own_text, into<&Definition::appearance>,
     "Its own sentence in a place's description, which takes it out of the list."},
    {"initial", type::own_text, into<&Definition::initial>,
     "Takes the place of `appearance` until the thing is first moved."},
    {"pronoun", {"pronoun"}, nullptr,
     "`she`, `he`, `they` or `it`. It decides whom \"her\" and \"him\" can mean."},
    {"text", type::own_text, into<&Definition::text>,
     "What `read` says. On a clue, it takes the place of the worked-out one.", {},
     {"Empty to have it worked out from the map."}},
    {"glyph", {"character"}, nullptr, "Its character on a map, one column wide. The default is its kind's.",
     {}, {"How it shows on a map. Empty for the usual one.", "", "Character"}},
    {"color", type::color, into<&Definition::color>, "The colour of its glyph.", {},
     {"The colour of that character.", "", "Colour"}},
    {"background", type::color, into<&Definition::background>,
     "The colour behind its glyph. The default is the terrain's."},
    {"price", type::count, into_state<property::price>, "It has to be bought, once, for this much.", {},
     {"What it costs to buy. At 0 it is there for the taking.", "0"}},
    {"pushable", type::flag, into<&Definition::pushable>,
     "It is fixed, but can be pushed through an exit or over a map, where it is solid."},
    {"fixed", type::flag, into_state<property::fixed>, "It cannot be taken."},
    {"light", type::flag, into_state<property::light>,
     "It lights a dark room. A device shines only while it is on."},
    {"worn", type::flag, into_state<property::worn>, "It starts worn, which makes it wearable too."},
    {"keep", type::flag, into<&Definition::keep>,
     "Once carried, it cannot be parted with. It takes no capacity."},
    {"wearable", type::flag, into<&Definition::wearable>, "It can be put on."},
    {"sight", type::count, into<&Definition::sight>,
     "The hero sees at least this many cells while carrying it."},
    {"found_in", {"places"}, into<&Definition::found_in>,
     "One fixed copy is present in all of these places or regions: a sky, a river."},
    {"things", {"mentions"}, nullptr,
     "Its contents. They can be seen only in a container or on a supporter."},
    {"parts", {"mentions"}, nullptr, "Things that are fixed to it, unlisted, and in reach whenever it is."},
    {"under", {"mentions"}, nullptr,
     "Out of sight until the player looks under it, or searches, takes, pushes or pulls it."},
    {"behind", {"mentions"}, nullptr,
     "Out of sight until the player looks behind it, or searches, takes, pushes or pulls it."},
    {"holds", {"mentions"}, nullptr, "What this person holds in view.", {Kind::person}, in_no_form},
    {"wears", {"mentions"}, nullptr, "What this person has on.", {Kind::person}, in_no_form},
    {"enterable", type::flag, into<&Definition::enterable>, "The hero can get in it, or on it."},
    {"rideable", type::flag, into<&Definition::rideable>, "It is enterable, and moves with its rider."},
    {"distant", type::flag, into<&Definition::distant>, "It can be looked at, but is too far away to touch."},
    {"solid", type::flag, into<&Definition::solid>, "On a map, nothing else can enter its cell."},
    {"opaque", type::flag, into<&Definition::opaque>, "On a map, it hides what lies beyond it."},
    {"announce", type::flag, into<&Definition::announce>,
     "Its comings and goings are told when the hero can see them."},
    {"buys", {"prices"}, nullptr,
     "What this person pays for each thing: `{pelt: 12}`.", {Kind::person}, in_no_form},
    {"vars", {"vars"}, nullptr, "Each copy's own values, for rules: `torch.charge`."},
    {"locked", type::flag, into_state<property::locked>, "It starts locked.", {Kind::container, Kind::door}},
    {"key", {"id"}, into<&Definition::key>, "The thing that locks and unlocks it. Its descendants do too.",
     {Kind::container, Kind::door}},
    {"open", type::flag, into_state<property::open>,
     "Whether it starts open. By default a container does, and a door or anything locked does not.",
     {Kind::container, Kind::door}},
    {"openable", type::flag, into<&Definition::openable>,
     "The player can open and close it. True for a door, and for a container with `locked: true` or a `key`.",
     {Kind::container, Kind::door}},
    {"transparent", type::flag, into<&Definition::transparent>, "Its contents show while it is closed.",
     {Kind::container}},
    {"capacity", type::count, into<&Definition::capacity>, "How many things it holds. No limit by default.",
     {Kind::container, Kind::supporter}},
    {"switched_on", type::flag, into_state<property::switched_on>, "It starts switched on.", {Kind::device}},
    {"restores", type::number, into<&Definition::restores>, "Added to the stamina. It may be negative.",
     {Kind::food}, {"The stamina that it gives back.", "20"}},
    {"effort", type::count, into<&Definition::effort>, "The stamina that clearing it by hand takes.",
     {Kind::obstacle},
     {"What it costs to clear by hand. Make it more than the hero has, and only a tool will do.", "20"}},
    {"rating", type::positive, into<&Definition::rating>, "Divides the effort. The default is 1.",
     {Kind::tool}, {"The effort is divided by this.", "2"}},
    {"worth", type::number, into<&Definition::worth>, "Added to the money.", {Kind::treasure},
     {"The money that it brings.", "100"}},
    {"removes", {"ids"}, into<&Definition::removes>, "The obstacles that it fits, with their descendants.",
     {Kind::tool}, {.hint = "An obstacle, or a class of them.", .shown = when_new}},
    {"win", type::own_text, into<&Definition::win>, "Collecting it wins the game, with these words.",
     {Kind::treasure}, {"With a text here, finding it wins the game.", "", "Winning text", when_new}},
    {"fortune", type::text, into<&Definition::fortune>,
     "Once it has won the game, the menu shows this in place of the money.", {Kind::treasure}, in_no_form},
    {"goal", type::flag, into<&Definition::goal>,
     "Clues are about it. If no copy has this, they are about the treasures with `win`."},
    {"truthful", type::flag, into<&Definition::truthful>,
     "True by default. If false, all that is worked out is wrong.", {Kind::clue},
     {"Every statement of a false clue is false.", "true"}},
    {"about", {"id"}, into<&Definition::about>, "The thing that it points to, in place of the goal.",
     {Kind::clue}, {.shown = when_new}},
    {"crosses", {"texts"}, into<&Definition::crosses>,
     "The terrains that are open, and cost nothing, while it is carried.", {Kind::vehicle},
     {.hint = "A terrain that is open, and costs nothing, while it is carried.", .shown = when_new}},
    {"topics", {"topics"}, nullptr,
     "Replies to `ask` and `tell`, by topic. Commas divide a topic's names; `hello` answers `talk`, and "
     "`any` all else.", {Kind::person}, {.shown = when_new}},
    {"obeys", {"condition"}, nullptr,
     "True, or a condition. Orders such as `robot, go north` are carried out.",
     {Kind::person}},
});
const FormatKeys thing_keys = thing_rows;

constexpr auto map_rows = std::to_array<FormatKey>({
    {"name", type::short_text, into<&Map::name>, "What the player sees it called. The default is the id."},
    {"description", type::text, into<&Map::description>, "What `look` says first, on this map."},
    {"legend", {"legend"}, nullptr,
     "For each character, a terrain and then the things on it: `\"T\": [meadow, oak]`."},
    {"things", {"cell_things"}, nullptr,
     "More things, by cell: `3 1: gate`. Cells count from `0 0` in the north-west corner, X first."},
    {"exits", {"cell_exits"}, nullptr, "By cell, where a hero who steps on it goes on to: `4 2: cellar`."},
    {"tiles", {"tiles"}, nullptr,
     "A `|` block, or a list of quoted rows. One character is one cell: a `legend` key, or else a terrain's "
     "glyph."},
});
const FormatKeys map_keys = map_rows;

constexpr auto room_rows = std::to_array<FormatKey>({
    {"name", type::short_text, into<&Room::name>, "The default is the id, with spaces for `_`.", {},
     {"Empty to go by its id."}},
    {"description", type::text, into<&Room::description>, "Shown on the first visit, and by `look`.", {},
     {"What the player sees on looking. It may be empty."}},
    {"brief", type::text, into<&Room::brief>, "Shown in place of the description on later visits.", {},
     {"Shown in its place on later visits."}},
    {"dark", {"condition"}, nullptr, "True, or a condition. With no light, only carried things are in reach.",
     {}, {"A dark room needs a light."}},
    {"exits", {"exits"}, nullptr, "By direction, the ways out. Each leads one way only."},
    {"sees", {"ids"}, nullptr, "Rooms whose things can be named from this one, as if they were `distant`."},
    {"scenery", {"scenery"}, nullptr,
     "A piece of scenery for each entry: `{\"rails, track\": They are rusty.}`."},
    {"vars", {"vars"}, nullptr, "The room's own values, for rules: `cellar.flooded`."},
    {"things", {"mentions"}, nullptr, "What is here at the start: ids, or unnamed definitions in braces."},
});
const FormatKeys room_keys = room_rows;

constexpr auto exit_rows = std::to_array<FormatKey>({
    {"to", {"place"}, nullptr, "Where it leads: a room's id, or `MAP X Y`."},
    {"if", type::text, nullptr, "A condition. The way is shut while it is false."},
    {"say", type::text, into<&Exit::refusal>, "The refusal, when there is no `to` or the `if` is false."},
    {"door", {"id"}, nullptr, "The door that stands in it. Name the same one from both sides."},
});
const FormatKeys exit_keys = exit_rows;

constexpr auto verb_rows = std::to_array<FormatKey>({
    {"reply", type::text, nullptr,
     "The refusal when no rule handles it. On a standard verb, it takes the place of the standard "
     "behaviour."},
    {"forms", {"texts"}, nullptr,
     "The ways to type it, such as `chime THING` or `\"sound/toll [the] BELL\"`. The menu spells it as the "
     "first."},
    {"hotkey", {"character"}, nullptr,
     "A key for it. Not one that the screen uses: w a s d b i q ? : < >, a space or a digit."},
    {"help", type::text, nullptr, "What `help` says of it."},
    {"free", type::flag, into<&Verb::free>, "It takes no turn."},
    {"hidden", type::flag, into<&Verb::hidden>, "It stays out of the menu, help and completion."},
    {"many", type::flag, into<&Verb::many>, "It accepts \"all\" and \"cup and plate\", and runs for each."},
    {"from_afar", type::flag, into<&Verb::from_afar>, "It needs no touch, so it works on `distant` things."},
    {"noun", {"sense"}, into<&Verb::noun>, "Which things to guess among for its first slot."},
    {"second", {"sense"}, into<&Verb::second>, "Which things to guess among for its second slot."},
});
const FormatKeys verb_keys = verb_rows;

constexpr auto rule_rows = std::to_array<FormatKey>({
    {"before", {"patterns"}, nullptr,
     "Runs ahead of these actions, such as `take lamp`. It can stop them with `refuse`."},
    {"instead", {"patterns"}, nullptr,
     "Runs in place of the standard behaviour of these actions, such as `give coin to ferryman`."},
    {"after", {"patterns"}, nullptr,
     "Runs when one of these actions has succeeded, or on the events `start` and `arrive PLACE`."},
    {"each", {"period"}, nullptr,
     "`each: turn` runs at the end of every turn, and `each: [start, turn]` as the game begins too."},
    {"except", {"texts"}, nullptr, "Not for actions that match these patterns."},
    {"in", {"texts"}, nullptr,
     "Only while whoever acts is in one of these rooms, cells, maps, regions or terrains."},
    {"by", {"id"}, nullptr,
     "Whose actions it is about: a thing, or `any` for everyone's. The default is the hero's."},
    {"if", type::text, nullptr, "Only while this condition holds, such as `carrying(lamp) and score > 5`."},
    {"once", type::flag, into<&Rule::once>, "Only the first time that all else is met."},
    {"quiet", type::flag, into<&Rule::quiet>,
     "For an `after` rule: the standard report of the action is left out."},
    {"do", {"effects"}, nullptr, "What happens: one effect, or a list of them."},
});
const FormatKeys rule_keys = rule_rows;

constexpr auto simple_effect_rows = std::to_array<FormatKey>({
    {"say", type::text, nullptr, "Shows a paragraph."},
    {"aside", type::text, nullptr, "Shows a paragraph that never interrupts a journey."},
    {"refuse", type::text, nullptr, "Shows this, ends the rule and stops the action. Earlier effects stand."},
    {"win", {"last_words"}, nullptr,
     "Ends the game as a win, with these words, or as `{name: ID, say: TEXT}`."},
    {"lose", {"last_words"}, nullptr, "Ends the game as a loss, likewise."},
    {"end", {"last_words"}, nullptr, "Ends the game as neither, likewise."},
    {"call", type::text, nullptr, "Runs a procedure: `faint`, or `award(5)`."},
    {"schedule", type::text, nullptr,
     "`flood in 8` runs that procedure at the end of the eighth turn after this one."},
    {"cancel", type::text, nullptr, "This scheduled procedure will not run."},
    {"by", type::text, nullptr, "Beside a `try`: who does it."},
    {"try", type::text, nullptr,
     "Does a nested action, such as `open gate`. If that is refused, so is the rule."},
    {"set", type::text, nullptr,
     "`=`, `+=` or `-=` on a stat, a var, or a thing's state or var: `score += 5`, `gate.locked = false`."},
    {"move", type::text, nullptr,
     "`key to here`, `key to nowhere`, `hero to cellar`, or one step: `wolf toward hero`, `wolf north`."},
    {"wander", type::text, nullptr, "This thing takes one step along an open way, picked at random."},
    {"create", type::text, nullptr, "Makes a new copy: `coin in chest`."},
    {"terrain", type::text, nullptr,
     "Changes a cell, or a rectangle between two corners: `pond 4 0 to meadow`, `here to meadow`."},
});
const FormatKeys simple_effect_keys = simple_effect_rows;

constexpr auto control_effect_rows = std::to_array<FormatKey>({
    {"if", type::text, nullptr, "A condition. If it holds, `then` runs."},
    {"then", {"effects"}, nullptr, "What happens if the condition beside it holds."},
    {"elif", {"elif"}, nullptr,
     "As an item after an `if`, the next condition. Beside an `if`, a list of `{if, then}`."},
    {"else", {"effects"}, nullptr, "What happens if no condition before it held."},
    {"for", type::text, nullptr, "Runs `do` for each copy, as `it`: `coin in hero`."},
    {"do", {"effects"}, nullptr, "What happens for each copy of the `for`, or once `into` is answered."},
});
const FormatKeys control_effect_keys = control_effect_rows;

// An item of an `elif` list.
constexpr auto branch_rows = std::to_array<FormatKey>({
    {"if", type::text, nullptr, "A condition. If it holds, `then` runs."},
    {"then", {"effects"}, nullptr, "What happens if the condition beside it holds."},
    {"elif", {"branches"}, nullptr, "More conditions to try in turn, each as `{if, then}`."},
    {"else", {"effects"}, nullptr, "What happens if no condition before it held."},
});
const FormatKeys branch_keys = branch_rows;

constexpr auto question_rows = std::to_array<FormatKey>({
    {"ask", type::text, nullptr, "A question, which is put to the player at the end of the turn."},
    {"yes", {"effects"}, nullptr, "What happens if the answer is yes."},
    {"no", {"effects"}, nullptr, "What happens if the answer is no."},
    {"choices", {"choices"}, nullptr, "The answers to choose among, each as `{text: TEXT, do: EFFECTS}`."},
    {"into", type::text, nullptr, "The text var that takes the answer, as it is typed."},
    {"do", {"effects"}, nullptr, "With `into`: what happens once it is answered."},
    {"insist", type::flag, nullptr, "Any other command is refused until it is answered."},
});
const FormatKeys question_keys = question_rows;

constexpr auto choice_rows = std::to_array<FormatKey>({
    {"text", type::text, nullptr, "How the choice is shown."},
    {"if", type::text, nullptr, "It is offered only while this holds."},
    {"once", type::flag, nullptr, "It is not offered again once it has been taken."},
    {"do", {"effects"}, nullptr, "What happens if it is taken."},
});
const FormatKeys choice_keys = choice_rows;

constexpr auto ending_rows = std::to_array<FormatKey>({
    {"name", {"id"}, nullptr, "The ending's name, for tests, JSON and `solve --ending`."},
    {"say", type::text, nullptr, "The game's last words."},
});
const FormatKeys ending_keys = ending_rows;

constexpr auto topic_rows = std::to_array<FormatKey>({
    {"say", type::text, nullptr, "The reply."},
    {"if", type::text, nullptr, "It is passed over unless this holds."},
    {"do", {"effects"}, nullptr, "What happens after the reply."},
    {"once", type::flag, nullptr, "It is passed over once it has been used."},
    {"suggest", type::flag, nullptr, "`talk to`, `topics` and the menu offer it while it is open."},
});
const FormatKeys topic_keys = topic_rows;

constexpr auto procedure_rows = std::to_array<FormatKey>({
    {"takes", {"parameters"}, nullptr, "Its parameters, in order, each with its type: `{points: number}`."},
    {"do", {"effects"}, nullptr, "What happens when it runs."},
});
const FormatKeys procedure_keys = procedure_rows;

constexpr auto hint_rows = std::to_array<FormatKey>({
    {"if", type::text, nullptr, "The first entry whose condition holds is used."},
    {"say", {"texts"}, nullptr, "The hints, one for each asking."},
});
const FormatKeys hint_keys = hint_rows;

constexpr auto test_rows = std::to_array<FormatKey>({
    {"seed", type::count, nullptr, "Fixes the game's luck. The default is 0."},
    {"ends", {"ending"}, nullptr,
     "How the game has to stand after the last line, or the name of its ending."},
    {"play", type::text, nullptr,
     "A `|` block. `> command` is typed, a plain line has to be in the last reply, `! words` must not be, "
     "and `# ...` is a remark."},
});
const FormatKeys test_keys = test_rows;
// clang-format on

} // namespace frupal
