# Every text that the engine shows. A world replaces any of them under its own `messages`.
#
# They are templates, as in a world. `noun`, `second`, `number` and `direction` are what the message is
# about. {money}, {stamina} and {distance} are `number` with its unit: "30 coins". Any other name is a piece of
# ready-made text that only this message has; `{if NAME}` tests that it is not empty.

# ---- Layout. Lines that come out empty are dropped.
prompt: "> "
title: "{title}{if author}, by {author}{end}"
room_name: "{name}"
room: "{description}\n{contents}\n{exits}"
room_contents: "{appearances}\n{if list}You see {list}.{end}\n{holders}"
cell_contents: "{appearances}\n{if list}You see {list} here.{end}\n{holders}"
exit_item: "{direction}"
room_exits: "{if list}Exits: {list}.{end}"
list_item: "{a noun}"
list_several: "{number} {name}"
list_separator: ", "
list_last_separator: " and "
exit_separator: ", "
inventory: "{if list}You are carrying {list}.{else}You are carrying nothing.{end}"
note_worn: worn
note_lit: lit
note_contents: "holding {list}"
several: "{name}: {reply}"
distance: "{number} step{if number != 1}s{end}"
darkness_name: Darkness
darkness: It is too dark to see anything.
gone_dark: The dark closes in.

# ---- Looking
examined: "{if description}{description}{if facts} ({Facts}.){end}{elif facts}{The noun}: {facts}.{else}You see nothing unusual about {the noun}.{end}"
terrain_seen: "{if description}{description}{else}It is ordinary {terrain}.{end}"
self: You look like someone with things to do.
found_nothing: You go over {the noun} and find nothing.
contents_in: "{if list}In {the noun} you see {list}.{else}{The noun} {if noun.plural}are{else}is{end} empty.{end}"
contents_on: "{if list}On {the noun} you see {list}.{else}There is nothing on {the noun}.{end}"
for_sale_here: "{A noun} {if noun.plural}are{else}is{end} for sale here: {money}."
standing_on: "{Name}: {terrain}.{if description} {description}{end}"
exit_here: A way leads in from here.
look_way: "{Direction}: {what}."
way_unexplored: a way that you have not tried
way_none: no way on
facts: "({list})"
fact_price: "{money}"
fact_restores: "{if number >= 0}+{end}{stamina}"
fact_effort: "{stamina} to clear"
fact_tool: "{number}x on {list}"
fact_crosses: "crosses {list}"
fact_sight: "see {distance}"
fact_open: open
fact_closed: closed
fact_locked: locked
fact_on: "on"
fact_off: "off"
fact_read: read
fact_step: "{stamina} a step"
fact_free_step: free to cross
fact_blocks: blocks the way
fact_leads_to: "Leads {if name}to {name}{else}in{end}"

# ---- What is around, for a player without the map
around_step: "{Direction}: {terrain}{if list}, {list}{end}."
around_exit: a way in
around_edge: the edge of the map
around_position: "{number} {direction}"
around_thing: "{a noun} {position}"
around_things: "In sight: {list}."
around_stats: "[{list}]"
stat: "{Name} {number}"

# ---- Moving
no_exit: You can't go {direction} from here.
no_diagonals: You can only step north, east, south or west.
bumped: "The {terrain} stops you{if number != 0}, and trying costs {stamina}{end}."
bumped_edge: "The map ends there{if number != 0}, and trying costs {stamina}{end}."
still_in_the_way: "{The noun} {if noun.plural}are{else}is{end} in the way."
which_tool: "{The noun} {if noun.plural}block{else}blocks{end} the way. What will you use?{if number > 0} (The step costs {number} too.){end}"
tool_choice: "{name}: {if work}{work} = {end}{stamina}"
bare_hands: bare hands
cleared_with_tool: You clear {the noun} out of your way for {stamina}, and {the second} {if second.plural}are{else}is{end} used up.
cleared_by_hand: You clear {the noun} out of your way with your bare hands, for {stamina}.
tool_is_gone: You no longer have {the second}.
wrong_tool: "{The second} {if second.plural}are{else}is{end} no use against {the noun}."
use_on_what: There is no one thing next to you to use {the noun} on.
stamina_low: You are down to {stamina}. Find something to eat!
confirm_fatal: That costs {stamina} and you have only {have}. It will kill you. Do it anyway?

# ---- Money and food
bought: You buy {the noun} for {money}.
eaten: "You eat {the noun}{if number > 0} and gain {stamina}{elif number < 0}: {stamina}{end}."
drunk: "You drink {the noun}{if number > 0} and gain {stamina}{elif number < 0}: {stamina}{end}."
collected: "You find {a noun}{if number != 0} worth {money}{end}!"
cannot_afford: "{The noun} {if noun.plural}cost{else}costs{end} {money}, which is more than you have."
must_buy: "{The noun} {if noun.plural}are{else}is{end} for sale, at {money}. You could buy {if noun.plural}them{else}it{end}."
not_for_sale: "{The noun} {if noun.plural}are{else}is{end} not for sale."

# ---- Clues
clue: "{The noun} {if noun.plural}read{else}reads{end}: \"{text}\""
clue_sentence: You are {distance} from the western border, {landmark}{if goal}, and {goal}{end}.
clue_landmark: there is {article} {terrain} {distance} to the {direction}
clue_stretch: a stretch of
clue_goal: "{the noun} {if noun.plural}are{else}is{end} located {across} and {along}"
clue_offset: "{distance} to the {direction}"
clue_blank: Away from the open country, {the noun} {if noun.plural}make{else}makes{end} no sense.

# ---- Carrying
taken: You take {the noun}.
dropped: You drop {the noun}.
put_in: You put {the noun} in {the second}.
put_on: You put {the noun} on {the second}.
now_worn: You put on {the noun}.
taken_off: You take off {the noun}.
already_carried: You already have {the noun}.
already_worn: You are already wearing {the noun}.
already_there: "{The noun} {if noun.plural}are{else}is{end} already there."
not_carried: You aren't carrying {the noun}.
is_fixed: "{The noun} {if noun.plural}stay where they are{else}stays where it is{end}."
cannot_take_person: "{The noun} would have something to say about that."
hands_full: You can't carry more than {number} thing{if number != 1}s{end}.
must_keep: You won't part with {the noun}.
not_a_holder: "{The second} can't hold things."
into_itself: "{The noun} can't go inside {if noun.plural}themselves{else}itself{end}."
no_room: There is no room left for {the noun} there.

# ---- Doors, lids, locks and switches
opened: You open {the noun}.
closed: You close {the noun}.
locked: You lock {the noun} with {the second}.
unlocked: You unlock {the noun} with {the second}.
now_on: You turn on {the noun}.
now_off: You turn off {the noun}.
is_closed: "{The noun} {if noun.plural}are{else}is{end} closed."
is_locked: "{The noun} {if noun.plural}are{else}is{end} locked."
not_locked: "{The noun} {if noun.plural}are{else}is{end} not locked."
already_open: "{The noun} {if noun.plural}are{else}is{end} already open."
already_closed: "{The noun} {if noun.plural}are{else}is{end} already closed."
already_locked: "{The noun} {if noun.plural}are{else}is{end} already locked."
already_on: "{The noun} {if noun.plural}are{else}is{end} already on."
already_off: "{The noun} {if noun.plural}are{else}is{end} already off."
no_key: You have no key for {the noun}.
wrong_key: "{The second} {if second.plural}don't{else}doesn't{end} fit {the noun}."

# ---- Talking and waiting
not_a_person: You get no answer from {the noun}.
greeted: "{The noun} {if noun.plural}look{else}looks{end} up, ready to be asked about something."
no_conversation: "{The noun} {if noun.plural}are{else}is{end} not in the mood to talk."
spoke: "{if noun != nowhere}{The noun} {if noun.plural}hear{else}hears{end} you, but nothing comes of it.{else}You say it aloud.{end}"
waited: A moment goes by.
nothing_happens: Nothing comes of that.

# ---- Endings
exhausted: "{if noun != nowhere}{The noun} {if noun.plural}are{else}is{end} too much for you. {end}Your strength gives out, and you die where you fall."
won: "*** You won in {number} turn{if number != 1}s{end} ***"
lost: "*** You lost after {number} turn{if number != 1}s{end} ***"
ending_fortune: Your purse holds {fortune}.
game_over: You can undo, restart, restore or quit.
game_is_over: The game is over. You can undo, restart, restore or quit.

# ---- Lines that were not understood
empty_line: Type a command, or "help" for a list.
line_too_long: That line is longer than the limit of {number} characters.
unknown_verb: I don't know the verb "{word}". Try "help".
unknown_word: I don't know the word "{word}".
use_the_compass: I don't know which way "{word}" is. Go by the compass, as in "north" or "west".
verb_needed: What do you want to do with {the noun}?
not_understood: "I didn't follow that.{if usage} Try \"{usage}\".{end}"
too_many_words: That is more than {number} words for what you mean. Try it in smaller pieces.
not_here: You see no "{name}" here.
not_here_dark: It is too dark to find that.
not_in_there: You see no "{name}" there.
only_scenery: That is just part of the surroundings.
only_mentioned: You can make no use of the {name} from here.
only_detail: That is just a detail of {the noun}.
only_terrain: The {terrain} is not something that you can {verb}.
too_far: "{The noun} {if noun.plural}are{else}is{end} {position}. You need to be {if beside}right next to it{else}there{end} first."
behind_barrier: "{The noun} {if noun.plural}are{else}is{end} shut inside {the second}."
nobody_here: There is nobody here for that.
nothing_to: There is nothing here to {verb}.
nothing_held_to: You have nothing to {verb}.
one_at_a_time: You can only {verb} one thing at a time.
not_that_many: You can see only {number} of those.
no_longer_here: "{The noun} {if noun.plural}are{else}is{end} not here now."
wrong_sort: "{The noun} {if noun.plural}are{else}is{end} not something that you can {verb}."
no_pronoun: I'm not sure what "{word}" stands for.
not_yourself: You had better not try that on yourself.

corrected: "({command})"
did_you_mean: Did you mean "{command}"? If so, please type it out.
nothing_to_repeat: There is nothing to repeat yet.
nothing_to_correct: There is no mistake to put right.

# ---- Journeys
travelled: "You go {if number == 1}one step{else}{number} steps{end}{if cost}, for {cost}{end}.{if reason} {reason}{end}"
journey_cost: That will cost {stamina}, and you have {have}.
confirm_journey: "{cost} Set out?"
too_far_to_go: That would cost {stamina}, and you have only {have}.
lingered: "You wait {if number == 1}one turn{else}{number} turns{end}.{if reason} {reason}{end}"
stop_waiting: To wait any longer would be the end of you.
stop_sighted: "You stop at the sight of {a noun}{if position}, {position}{end}{if number == 1}, and one other thing{elif number > 1}, and {number} other things{end}."
stop_new_room: You stop, as you have not seen this place before.
stop_event: You stop to take stock.
stop_low: You stop, as you are running low.
stop_blocked: "{if terrain}The {terrain} is in the way{else}The map ends there{end}."
stop_unknown: You can't see what lies ahead.
stop_fatal: One more step would kill you.
stop_careful: You hold back. Go {direction} yourself if you mean to.
stop_rest: You stop to see whether you want to go on.
nothing_to_explore: There is nothing more to explore by the ways that are open to you.
no_route: You know of no open way there.
no_way_back: You see no way straight back.
no_cursor: The cursor is not on anywhere that you know.
no_steps: Say how many steps, as in "north 5".
already_here: You are there already.
not_seen: You have not come across that.
no_exits: There is no obvious way on.
where_thing: "{The noun} {if noun.plural}are{else}is{end} {position}."
where_carried: You are carrying {the noun}.
where_place: "{name} is {if number == 1}one step {direction}{else}{number} steps away, starting {direction}{end}."
where_here: here
where_offset: "{position}"
where_in: in {name}
places: "{if list}You have been to: {list}.{else}You have not been in any room.{end}"
no_objects: You know of nothing that can be carried.

# ---- Hints
hint_nudge: "{text} Ask again for the next step."
hint_thing: Give some thought to {the noun}.
hint_bearing: What you need next lies to the {direction}.
hint_here: There is something to be done right here.
hint_place: There is something to be done in {name}.
hint_elsewhere: What you need next is somewhere that you have not been.
hint_step: "Try \"{command}\"{if answer}, and choose {answer}{end}."
hint_lost: This game can no longer be won; undo {number} turn{if number != 1}s{end}.
hint_lost_at_least: This game can no longer be won; undo at least {number} turn{if number != 1}s{end}.
hint_never: This game can no longer be won, and never could be.
hint_won: You have won. There is nothing left to hint at.
hint_unknown: I don't know yet. A second was not enough to work it out, so play on a little and ask again.

# ---- The journal
journal_empty: You have not read any clues yet.
journal_heading: "{noun}, {position}"
journal_entry: "{Heading}: \"{text}\"{if contradiction} FALSE: {contradiction}.{end}"
journal_wrong_terrain: your map shows no {terrain} there
journal_wrong_goal: your map shows that {the noun} {if noun.plural}are{else}is{end} not there
journal_wrong_border: your map contradicts its distance from the border

# ---- Questions
which_one: Which do you mean?
what_noun: What do you want to {verb}?
what_direction: Which way?
what_number: What number?
what_words: "{Verb} what?"
choice: "  {number}. {text}"
choice_carried: carried
choice_here: here
choice_in: in {the noun}
choice_on: on {the noun}
choice_yes: "yes"
choice_no: "no"
no_such_choice: That was not one of the {number} choices.
declined: You think better of it.

# ---- About the game
help: "Commands:\n{list}\nShort forms and plain English work too."
help_with_verb: "You can type:\n{list}"
help_line: "  {usage}{if meaning} - {meaning}{end}"
seed: This game's seed is {seed}.
random_world: "This {name} was made from seed {seed}, on {difficulty}: {command}"
confirm_restart: Start again from the beginning?
undone: "Undone: {command}"
redone: "Redone: {command}"
nothing_to_undo: There is nothing to undo.
nothing_to_redo: There is nothing to redo.
saved: Saved as {name}.
save_failed: "Could not save as {name}: {cause}. Nothing has been changed."
restored: "Back in {title}, at turn {number}."
restore_failed: "Could not restore {name}: {cause}.{if list} The saves are: {list}.{end}"
transcript_started: Writing a transcript to {name}. "transcript off" ends it.
transcript_ended: "{if name}The transcript is in {name}.{else}No transcript was being written.{end}"
write_failed: "Could not write: {cause}. Nothing more will be written there."
no_files_in_tests: A test cannot write a file.
now_verbose: Rooms will be described in full on every visit.
now_brief: Rooms will be described in full on the first visit, and when you look.
score: "Turn {number}.{if list} {list}{end}"
version: "{title}, played with Frupal {version}."
pronouns: "\"It\" is {the noun}; \"him\" or \"her\" is {the second}; \"them\" is {if list}{list}{else}nothing{end}."
about_recording: Start the program with --record FILE to record your commands, and --script FILE to play them again.
about_notify: There is nothing to switch. "score" shows how you stand at any time.
about_verify: This world was checked as it loaded, and is sound.
goodbye: Goodbye.

# ---- When a rule goes wrong
fault: "{if rule}The rule at {rule} went wrong{if where} (at {where}){end}{else}Something went wrong{if where} at {where}{end}{end}: {cause}. That turn has been taken back."
fault_in_text: "[{where}: {cause}]"
fault_overflow: a number overflowed
fault_division: division by zero
fault_into_itself: a thing was moved into itself
fault_too_deep: things were nested more than 1,000 deep
fault_hero_in_obstacle: the hero was moved into an obstacle
fault_hero_nowhere: the hero was moved to somewhere that is not a place
fault_nested_actions: actions were nested more than 32 deep
fault_too_many_effects: more than 100,000 effects ran in one turn
fault_too_much_work: one turn did more searching, changing and saying than its limit allows
fault_too_many_copies: there would be more than 200,000 things
