# The English that every world understands. `verbs` has the same form as in a world file.

directions:
  north: [n, northward, northwards]
  northeast: [ne]
  east: [e, eastward, eastwards]
  southeast: [se]
  south: [s, southward, southwards]
  southwest: [sw]
  west: [w, westward, westwards]
  northwest: [nw]
  up: [u, upstairs, upward, upwards, ascend]
  down: [d, downstairs, downward, downwards, descend]
  in: [inside, indoors, inward]
  out: [outside, outdoors, outward]

# Worked-out clues point to the terrain with this id unless a terrain says otherwise.
landmark: swamp

words:
  article: the a an some my your his her its their this that these those of
  any: any either whichever
  all: all everything every each both
  both: both
  except: except but excepting excluding besides save apart
  conjunction: and plus
  sequence: then
  preposition: about against at by for from in inside into of off on onto out over through to under up down with using
  locative: from in inside on off out within atop
  particle: up down on off out away over open
  it: it that this
  them: them these those
  person_pronoun: him her
  self: me myself self yourself
  one: one ones
  other: other another else
  last: last
  hands: hands hand bare fists none nothing
  "yes": y yes yeah yep ok okay sure aye
  "no": n no nope nah never cancel
  adverb: >
    please kindly quickly slowly carefully gently quietly closely softly loudly firmly really just now
    simply maybe perhaps also again immediately thoroughly hard fast here

numbers: zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen
tens: twenty thirty forty fifty sixty seventy eighty ninety hundred
ordinals: first second third fourth fifth sixth seventh eighth ninth tenth

fillers: >
  i want to, i wanna, i would like to, id like to, i wish to, i need to, i will, ill, i shall, i am going to,
  im going to, i try to, i, try to, try and, attempt to, lets, let us, let me, can i, could i, may i, can you,
  could you, would you, will you, how do i, go and, go ahead and, ok, okay, well, so, um, next, first, and,
  thanks, thank you, for me, if you can

# These never reach a world's rules. A world takes over one that is not under `always` by giving it a rule
# or a reply.
about_the_game:
  always: [help, quit, restart, undo, redo]
  usually: [seed]

verbs:
  go:
    forms: [go DIRECTION, DIRECTION, "go/walk/run/move/head/travel/step/sail/climb/crawl/proceed [to/toward/towards] [the] DIRECTION"]
    help: move, or just n, e, s, w
  enter:
    forms: ["enter THING", enter, "go/walk/step/get/climb/pass/crawl through/into/in/inside THING", cross/board THING]
    noun: door
    reply: You can't get into {the noun}.
  look:
    forms: [look, "l/look [around/round/about]", "look/l [to] [the] DIRECTION", where am i]
    help: describe where you are
  examine:
    forms: [examine THING, x/inspect/check/study/describe/watch/view/observe THING, "look/l [at/over] THING", what/who is/are THING]
    many: true
    help: look closely at something
  search:
    forms: [search THING, look/l/peer/peek in/inside/into/through/on THING, rummage/search in/through THING]
    noun: holder
  take:
    forms: [take THING, get/grab/pick/carry/hold/collect/fetch/steal/gather/pocket THING, pick/take up THING,
            take/get/grab/pull/fish out THING]
    noun: takeable
    many: true
    help: pick something up
  drop:
    forms: [drop THING, discard/dump/leave/release THING, put/set/lay/throw down THING, throw away THING, let go of THING,
            "drop/put/place/set THING on/onto [the] floor/ground"]
    noun: held
    many: true
    help: put something down
  put:
    forms: [put THING in/on/into/onto/inside THING, place/insert/set/stow/hang/drop/lay/transfer/stick THING in/on/into/onto/inside THING,
            transfer/move THING to THING]
    noun: held
    second: holder
    many: true
  inventory:
    forms: [inventory, i/inv/items, take/check/show/open inventory, "what am i carrying/holding", what do i have]
    help: list what you carry
  open:
    forms: [open THING, open THING with/using THING, unwrap/uncover THING, open up THING]
    noun: closed
    second: key
    reply: "{The noun} {if noun.plural}don't{else}doesn't{end} open."
  close:
    forms: [close THING, shut/slam THING, close/shut/cover up THING]
    noun: open
    reply: "{The noun} {if noun.plural}don't{else}doesn't{end} close."
  lock:
    forms: [lock THING, lock THING with/using THING]
    noun: unlocked
    second: key
    reply: There is no lock on {the noun} that you can work.
  unlock:
    forms: [unlock THING, unlock THING with/using THING]
    noun: locked
    second: key
  wear:
    forms: [wear THING, don THING, put/try on THING]
    noun: wearable
    many: true
    reply: You can't wear {the noun}.
  remove:
    forms: [remove THING, doff/shed/disrobe THING, take off THING]
    noun: worn
    many: true
    reply: You aren't wearing {the noun}.
  switch_on:
    forms: [switch on THING, turn/flick on THING, light/activate/start DEVICE, switch DEVICE, light THING]
    noun: switched_off
    reply: You find no way to turn {the noun} on.
  switch_off:
    forms: [switch off THING, turn/flick/shut off THING, extinguish/douse/deactivate/snuff THING, put/blow out THING]
    noun: switched_on
    reply: You find no way to turn {the noun} off.
  read:
    forms: [read THING, peruse THING]
    noun: readable
    reply: Nothing is written on {the noun}.
  eat:
    forms: [eat THING, consume/devour/swallow/munch THING]
    noun: edible
    many: true
    reply: You can't eat {the noun}.
  drink:
    forms: [drink THING, sip/quaff THING, drink from THING]
    noun: edible
    reply: You can't drink {the noun}.
  buy:
    forms: [buy THING, b/purchase THING, pay for THING]
    noun: for_sale
    many: true
    help: pay for something that is here
  clear:
    forms:
      - clear THING
      - clear THING with/using THING
      - break/chop/cut/fell/smash/remove/move/saw/destroy/slay/open/unlock OBSTACLE
      - break/chop/cut/fell/smash/remove/move/saw/destroy/slay/open/unlock OBSTACLE with/using THING
      - break/chop/cut/knock/clear down/up/through/away OBSTACLE
      - break/chop/cut/knock/clear down/up/through/away OBSTACLE with/using THING
    noun: obstacle
    second: tool
    reply: "{The noun} {if noun.plural}are{else}is{end} not in your way."
  use:
    forms: [use THING on THING, use THING, use/apply/try THING on/with/in/against/to THING, apply/operate THING]
    noun: held
    help: a tool on an obstacle, say
    reply: "{if second != nowhere}You see no way to use {the noun} on {the second}.{else}You'll have to say what to do with {the noun}.{end}"
  give:
    forms: [give THING to THING, offer/hand/feed/pay THING to THING, give/offer/hand/feed/pay SECOND THING]
    noun: held
    second: person
    reply: "{The second} {if second.plural}don't{else}doesn't{end} want {the noun}."
  show:
    forms: [show THING to THING, present/display THING to THING, show SECOND THING]
    noun: held
    second: person
    reply: "{The second} {if second.plural}take{else}takes{end} no interest in {the noun}."
  ask:
    forms: [ask THING about TOPIC, ask/question THING for/on/about TOPIC, talk/speak/chat to/with THING about TOPIC, ask about TOPIC from THING]
    noun: person
    reply: "{The noun} {if noun.plural}have{else}has{end} nothing to say about that."
  tell:
    forms: [tell THING about TOPIC, tell/inform THING of/that/about TOPIC]
    noun: person
    reply: "{The noun} {if noun.plural}hear{else}hears{end} you out, and that is all."
  talk:
    forms: [talk to THING, talk/speak/chat to/with THING, greet/hail/hello/hi THING, say hello/hi to PERSON]
    noun: person
  say:
    forms: [say TOPIC, say/whisper/answer/shout TOPIC to PERSON, whisper/answer/shout/yell/utter/speak/recite/chant TOPIC]
  push:
    forms: [push THING, press/shove/move/shift/nudge THING, push/shove/move THING DIRECTION]
    reply: You lean on {the noun}, to no effect.
  pull:
    forms: [pull THING, "drag/tug/yank/haul/pull [on] THING"]
    reply: You tug at {the noun}, to no effect.
  turn:
    forms: [turn THING, rotate/twist/spin/screw/unscrew THING]
    reply: Turning {the noun} gets you nowhere.
  climb:
    forms: [climb THING, "climb/scale/clamber [up/down/over/on/onto] THING"]
    reply: You find no way to climb {the noun}.
  attack:
    forms:
      - attack THING
      - hit/fight/kill/strike/punch/kick/break/smash/destroy/crack/wreck/murder/thump/torture/slay/stab THING
      - attack/hit/fight/kill/strike/break/smash/destroy/crack/wreck/slay/stab THING with/using THING
    noun: obstacle
    second: held
    reply: You think better of attacking {the noun}.
  wait:
    forms: [wait, z/rest/pause]

  help:
    forms: [help, "h/commands/instructions/verbs/about/info", help TOPIC, what can i do, how to play]
    help: list the commands
  quit:
    forms: [quit, "q/bye/goodbye", "quit/exit/end/leave [the] game"]
    help: leave the game
  restart:
    forms: [restart, "restart [the] game", start/play over/again, new game]
    help: start again
  undo:
    forms: [undo, undo NUMBER, "undo that/it"]
    help: take back a command
  redo:
    forms: [redo]
  seed:
    forms: [seed]
