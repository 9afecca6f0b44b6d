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
  article: "the a an some my your his her its their this that these those of"
  any: "any either whichever"
  all: "all everything every each both couple"
  both: both couple
  except: "except but excepting excluding besides save apart than"
  conjunction: and plus
  sequence: then
  preposition: "about against at by for from in inside into of off on onto out over through to under up down with using"
  locative: "from in inside on off out within atop up is are which thats"
  particle: "up down on off out away over open"
  it: it that this
  them: "them these those"
  person_pronoun: him her
  self: "i me myself self yourself"
  one: "one ones thing things item items stuff"
  other: "other another else"
  last: last
  hands: "hands hand bare fists fist barehanded none nothing"
  "yes": "y yes yeah yep ok okay sure aye"
  "no": "n no nope nah never nevermind neither cancel forget"
  adverb: >
    please kindly quickly slowly carefully gently quietly closely softly loudly firmly really just now
    simply very actually maybe perhaps also again immediately thoroughly hard fast here
    too instead anyway already briefly cautiously silently swiftly lightly tightly neatly politely nicely
    casually eagerly calmly boldly bravely angrily warily intently properly completely fully finally possibly
    probably hopefully definitely directly repeatedly forcefully vigorously violently hastily harder pls plz

# Counted from 0, 2, 20 and 1.
numbers: "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
repeats: twice thrice
tens: "twenty thirty forty fifty sixty seventy eighty ninety hundred"
ordinals: "first second third fourth fifth sixth seventh eighth ninth tenth"

# These may open or close a sentence, and are dropped if it makes no sense with them.
fillers: >
  i want to, i wanna, i would like to, id like to, i wish to, i need to, i will, ill, i shall, i am going to,
  im going to, i try to, i, try to, try and, attempt to, lets, let us, let me, can i, could i, may i, can you,
  could you, would you, will you, how do i, go and, go ahead and, ok, okay, well, so, um, next, first, and,
  i mean, i meant, number, thanks, thank you, for me, if you can,
  as well, for now, right now, right away, straight away, at once, real quick, a bit, a little, some more, for a moment,
  for a while, if possible, if i can, if you would, if you please, i guess, i think, i suppose, after that, afterwards,
  i should, i must, i can, i have to, id better, i had better, id love to, im gonna, i decide to, i am trying to,
  im trying to, we, we should, we could, we need to, shall we, can we, could we, might i, how can i,
  is it possible to, why not, why dont i, why dont we, why dont you, time to, its time to, proceed to, be sure to,
  would you mind, do you mind, i would like you to, id like you to, i want you to, excuse me, oh, ah, hmm, uh, er, alright, all right

# A line that is only one of these keys of the screen is the command that the key gives.
signs: {"?": help, "<": go up, ">": go down}

# These never reach a world's rules. A world takes over one that is not under `always` by giving it a rule
# or a reply.
about_the_game:
  always: [help, quit, restart, undo, redo, save, restore]
  usually: [hint, again, oops, travel, stride, linger, explore, back, leave, where, exits, map, journal, places, objects, empty, score, seed,
            version, pronouns, verbose, brief, transcript, "transcript_off", recording, notify, verify]
  # What the loader and the parser have to know of some of them.
  name_a_file: [save, restore, transcript]
  name_a_landmark: [travel, where]
  rewrite_a_command: [oops]
  beat_keywords: [quit, restart, undo, redo, save, restore]

# These have a standard behaviour only in a world that uses a key such as `pushable`, `under` or `buys`.
need_a_feature: [push, pull, sell, bump, look_under, look_behind, get_off]
# These work on distant things, as `examine` and `read` do.
need_no_touch: [listen, talk, ask, tell, say, show, wave, aim, thank, follow, pray, shout, greet]
# With an enterable thing, these become `enter` unless a rule handles them.
ways_to_enter: [sit, stand, climb, hide, jump, ride]

verbs:
  go:
    forms: [go DIRECTION, DIRECTION, "go/walk/run/move/head/travel/step/sail/climb/crawl/proceed/continue/sneak/creep [to/toward/towards] [the] DIRECTION",
            "go/walk/climb/run DIRECTION [the] stairs/steps/staircase/ladder", "get/leave/exit/swim/row DIRECTION"]
    help: "move, or just n, e, s, w"
  enter:
    forms: ["enter THING", enter, "go/walk/run/step/get/climb/pass/crawl/leave through/into/in/inside THING", "cross/board THING",
            "go/walk/run [the] DIRECTION DOOR",
            "get/climb on/onto/aboard THING"]
    noun: door
    reply: "You can't get {if noun is supporter}onto{else}into{end} {the noun}."
  look:
    forms: [look, "l/look [around/round/about]", "look/l [to] [the] DIRECTION", where am i, what is here, whats here,
            "what can i see/buy", "what is for sale", "whats for sale", who is here, whos here, "take/have a look [around/round]",
            "what is [to] [the] DIRECTION", "whats [to] [the] DIRECTION",
            "look/l/examine/x/search/describe/inspect [at/around] [the/this] room/place/area/surroundings/floor/ground/ceiling/sky"]
    help: "describe where you are"
  examine:
    forms: [examine THING, "x/inspect/investigate/check/study/describe/watch/view/see/observe THING", "look/l [at/over] THING",
            "glance/stare/gaze/peer at THING", "take/have a look at THING", "what/who is/are/am THING", "whats/whos THING",
            "how much is/are/for THING", "how much does/do THING cost", price THING]
    many: true
    help: "look closely at something"
  search:
    forms: [search THING, "look/l/peer/peek in/inside/into/through/on THING", "rummage/search in/through THING",
            "look/l/peer/peek/search/check under/underneath/beneath/behind THING", "look/l/peer out [of] THING",
            "what is/are in/on/inside THING", "whats in/on/inside THING"]
    noun: holder
  take:
    forms: [take THING, "get/grab/pick/carry/hold/collect/fetch/steal/snatch/lift/gather/pocket/peel/catch THING", "peel off THING",
            "pick/take/lift up THING", "take/get hold of THING", "take/get/grab/pull/fish out THING"]
    noun: takeable
    many: true
    help: "pick something up"
  drop:
    forms: [drop THING, "discard/dump/release/leave THING", "put/set/lay/throw down THING", "throw away THING", "let go of THING",
            "get rid of THING",
            "drop/put/place/set THING on/onto [the] floor/ground"]
    noun: held
    many: true
    help: "put something down"
  put:
    forms: ["put THING in/on/into/onto/inside THING", "place/insert/set/stow/hang/drop/lay/transfer/stick THING in/on/into/onto/inside THING",
            "put/place/set THING on top of THING", "put/place/set/hang THING back/down/up in/on/into/onto THING",
            "transfer/move/push/press/shift/clear THING to THING", "drop/discard THING in/into/on/onto/down THING"]
    noun: held
    second: holder
    many: true
  inventory:
    forms: [inventory, i/inv/items, "inventory/inv/i tall/wide", "take/carry/hold/check/show/list/view/open/x/examine/inspect/search [me] [my] inventory/pockets",
            "look at/in [my] inventory/pockets", "what am i carrying/holding/wearing", "what do i have", "what have i got"]
    help: "list what you carry"
  open:
    forms: [open THING, "open THING with/using THING", "unwrap/uncover THING", open up THING]
    noun: closed
    second: key
    reply: "{The noun} {if noun.plural}don't{else}doesn't{end} open."
  close:
    forms: [close THING, "shut/slam/cover THING", "close/shut/cover up THING"]
    noun: open
    reply: "{The noun} {if noun.plural}don't{else}doesn't{end} close."
  lock:
    forms: [lock THING, "lock THING with/using THING"]
    noun: unlocked
    second: key
    reply: "There is no lock on {the noun} that you can work."
  unlock:
    forms: [unlock THING, "unlock THING with/using THING", "pry/prise/prize/lever/jemmy/force [open/apart] THING with/using THING",
            "pry/prise/prize/lever/jemmy/force THING open/apart with/using THING", "turn/twist SECOND in DOOR"]
    noun: locked
    second: key
  wear:
    forms: [wear THING, don THING, "put/try on THING"]
    noun: wearable
    many: true
    reply: "You can't wear {the noun}."
  remove:
    forms: [remove THING, "doff/shed/disrobe THING", "take off THING"]
    noun: worn
    many: true
    reply: "You aren't wearing {the noun}."
  switch_on:
    forms: ["switch on THING", "turn/flick/flip/power on THING", "light/activate/start DEVICE", switch THING]
    noun: switched_off
    reply: "You find no way to turn {the noun} on."
  switch_off:
    forms: ["switch off THING", "turn/flick/flip/power/shut off THING", "extinguish/douse/deactivate/snuff THING", "put/blow out THING"]
    noun: switched_on
    reply: "You find no way to turn {the noun} off."
  read:
    forms: [read THING, peruse THING]
    noun: readable
    reply: "Nothing is written on {the noun}."
  eat:
    forms: [eat THING, "consume/devour/swallow/munch/bite/nibble/chew THING", "take/have a bite of/from THING"]
    noun: edible
    many: true
    reply: "You can't eat {the noun}."
  drink:
    forms: [drink THING, "sip/quaff THING", "drink from THING", "take/have a drink/sip of/from THING"]
    noun: edible
    reply: "You can't drink {the noun}."
  buy:
    forms: [buy THING, "b/purchase/order THING", pay for THING, "pay SECOND for THING"]
    noun: for_sale
    second: person
    many: true
    help: "pay for something that is here"
  clear:
    forms:
      - clear THING
      - "clear THING with/using/by THING"
      - "break/chop/cut/fell/smash/remove/move/saw/destroy/slay/open/unlock OBSTACLE"
      - "break/chop/cut/fell/smash/remove/move/saw/destroy/slay/open/unlock OBSTACLE with/using/by THING"
      - "break/chop/cut/knock/clear down/up/through/away OBSTACLE"
      - "break/chop/cut/knock/clear down/up/through/away OBSTACLE with/using/by THING"
    noun: obstacle
    second: tool
    reply: "{The noun} {if noun.plural}are{else}is{end} not in your way."
  use:
    forms: ["use THING on THING", use THING, "use/apply/try THING on/with/in/against/to THING", "apply/operate/toggle/try THING",
            "use THING to open/unlock/break/smash/chop/cut/clear/hit/kill/fight/light THING"]
    noun: held
    help: "find what a thing is for"
    reply: "{if second != nowhere}You see no way to use {the noun} on {the second}.{else}You'll have to say what to do with {the noun}.{end}"
  give:
    forms: ["give THING to THING", "offer/hand/feed/pay THING to THING", "give/hand/offer/feed/pay over THING to THING", "give/offer/hand/feed/pay SECOND THING"]
    noun: held
    second: person
    reply: "{The second} {if second.plural}don't{else}doesn't{end} want {the noun}."
  show:
    forms: ["show THING to THING", "present/display THING to THING", "show/present/display SECOND THING"]
    noun: held
    second: person
    reply: "{The second} {if second.plural}take{else}takes{end} no interest in {the noun}."
  ask:
    forms: ["ask THING about TOPIC", "ask/question/interrogate THING about/for/on/to TOPIC", "talk/speak/chat to/with THING about TOPIC", "ask about TOPIC from THING",
            "ask PERSON TOPIC"]
    noun: person
    reply: "{The noun} {if noun.plural}have{else}has{end} nothing to say about that."
  tell:
    forms: ["tell THING about TOPIC", "tell/inform THING of/that/about/to TOPIC"]
    noun: person
    reply: "{The noun} {if noun.plural}hear{else}hears{end} you out, and that is all."
  talk:
    forms: [talk to THING, "talk/speak/chat to/with THING", "greet/hail/hello/hi/hey [there] THING", "say hello/hi to PERSON",
            "talk/chat THING", "who/how are you THING"]
    noun: person
  say:
    forms: [say TOPIC, "say/whisper/answer/shout/speak TOPIC to PERSON", "whisper/answer/shout/yell/utter/speak/recite/chant TOPIC",
            "say/whisper/shout to PERSON TOPIC"]
  push:
    forms: [push THING, "press/shove/move/shift/nudge THING", "push/shove/move/press/shift/clear THING DIRECTION"]
    reply: "You lean on {the noun}, to no effect."
  pull:
    forms: [pull THING, "drag/tug/yank/haul/pull [on] THING"]
    reply: "You tug at {the noun}, to no effect."
  turn:
    forms: [turn THING, "rotate/twist/spin/screw/unscrew THING"]
    reply: "Turning {the noun} gets you nowhere."
  climb:
    forms: [climb THING, "climb/scale/clamber [up/down/over/on/onto] THING"]
    reply: "You find no way to climb {the noun}."
  attack:
    forms:
      - attack THING
      - "hit/fight/kill/strike/punch/kick/break/smash/bash/destroy/crack/wreck/murder/thump/torture/slay/stab/shoot THING"
      - "break/kick/bash down THING"
      - "attack/hit/fight/kill/strike/break/smash/destroy/crack/wreck/slay/stab THING with/using THING"
    noun: obstacle
    second: held
    reply: "You think better of attacking {the noun}."
  wait:
    forms: [wait, "z/rest/pause/relax", do nothing, "wait/rest [for] a while/bit/moment/minute"]

  # These have a reply and nothing more, until a world gives them rules.
  blow: {forms: [blow THING, "blow on/into THING"], reply: "You blow on {the noun}, and raise a little dust."}
  burn: {forms: [burn THING, "light/ignite/kindle/burn THING with/using THING", "light/ignite/kindle THING", "set fire to THING"], reply: "You decide against setting fire to {the noun}."}
  consult: {forms: ["consult THING about/on TOPIC", "look/l up TOPIC in THING", "read [about] TOPIC in THING"], noun: readable, reply: "{The noun} {if noun.plural}have{else}has{end} nothing on that."}
  count: {forms: [count THING], reply: "You count twice, and get the same answer."}
  cry: {forms: [cry, "weep/sob/scream/shout/yell"], reply: "You let it all out, and feel a little better."}
  curse: {forms: [curse, "bother/curses/darn/drat/damn/shit/fuck/sod/swear", "bother/curses/darn/drat/damn/shit/fuck/sod TOPIC"], hidden: true, reply: "It has been that kind of day."}
  cut: {forms: [cut THING, "chop/prune/slice/saw/tear/rip THING", "cut/chop/prune/slice/saw THING with/using THING"], second: held, reply: "Cutting {the noun} would only spoil {if noun.plural}them{else}it{end}."}
  dance: {forms: [dance, "dance with THING"], reply: "You manage a few creditable steps."}
  dig: {forms: [dig, "dig [in/up] THING", "dig with/using SECOND", "dig [in/up] THING with/using THING"], reply: "You would get nothing but blisters by digging here."}
  fill: {forms: [fill THING, refill THING, "fill/refill THING with/from THING"], noun: held, reply: "You find no way to fill {the noun}."}
  fix: {forms: [fix THING, "repair/mend THING", "fix/repair/mend THING with/using THING"], reply: "{The noun} {if noun.plural}are{else}is{end} past your skill to improve."}
  fly: {forms: [fly, fly DIRECTION], reply: "You flap. The ground stays where it was."}
  hide: {forms: [hide, "hide in/under/behind THING"], reply: "Nobody is counting to a hundred."}
  jump: {forms: [jump, hop/skip/leap, "jump/hop/skip/leap in/into/on/upon/onto/over/off/across THING", "jump/hop/leap DIRECTION"], reply: "You go up, and before long you come down."}
  kiss: {forms: [kiss THING, "embrace/hug THING"], noun: person, reply: "This is hardly the moment."}
  knock: {forms: [knock, "knock/rap/tap [on/at] THING"], reply: "You knock. Nobody answers."}
  laugh: {forms: [laugh, "smile/grin/giggle"], reply: "It does you good."}
  listen: {forms: [listen, hear, "listen/hear [to/at] THING"], reply: "You listen hard, and learn nothing new."}
  "no": {forms: ["no"], reply: "Very well, then."}
  play: {forms: [play THING, "play with THING"], reply: "You get no tune and little fun out of {the noun}."}
  pour: {forms: [pour THING, "pour/spill out THING", "pour THING in/into/on/onto/over THING"], noun: held, reply: "{The noun} won't pour."}
  pray: {forms: [pray, "pray/kneel to/at THING", kneel], reply: "If there is an answer, it is a quiet one."}
  pry: {forms: [pry THING, "prise/prize/lever/jemmy/force [open/apart] THING"], reply: "You get no purchase on {the noun}."}
  ring: {forms: [ring THING], reply: "You get no note out of {the noun}."}
  rub: {forms: [rub THING, "clean/dust/polish/scrub/shine/sweep/wipe/wash THING", "rub/clean/polish/wipe/wash THING with/on THING"], reply: "You rub {the noun} to a slightly better shine."}
  sell: {forms: [sell THING, "sell THING to THING"], noun: held, second: person, reply: "Nobody here is in the market for {the noun}."}
  set: {forms: [set THING, adjust THING, "set/adjust/turn THING to NUMBER", "set/adjust THING to TOPIC"], reply: "{The noun} {if noun.plural}have{else}has{end} no settings."}
  shake: {forms: [shake THING, rattle THING], reply: "You give {the noun} a shake, and nothing falls out."}
  sing: {forms: [sing, hum/whistle, sing TOPIC], reply: "You get most of the notes."}
  sit: {forms: [sit, "sit/lie [down]", "sit/lie [down] on/in/inside THING", "sit/lie on top of THING"], reply: "You take the weight off your feet for a moment, and get up again."}
  sleep: {forms: [sleep, nap/doze, "go to sleep/bed"], reply: "You are far too wide awake."}
  smell: {forms: [smell, sniff, "smell/sniff THING"], reply: "Your nose has nothing to report."}
  sorry: {forms: [sorry, "apologize/apologise"], reply: No harm done.}
  squeeze: {forms: [squeeze THING, squash THING], reply: "You squeeze {the noun}, and get nothing out of it."}
  stand: {forms: [stand, stand/get up, "stand on THING", get off THING], reply: "You are fine standing where you are."}
  swim: {forms: [swim, dive, "swim/dive in/into/across TOPIC"], reply: "You never learnt, and this is no time to start."}
  swing: {forms: [swing THING, "swing on THING"], reply: "Swinging {the noun} gets you nowhere."}
  taste: {forms: [taste THING, lick THING], reply: "You keep your tongue to yourself."}
  thank: {forms: [thanks, thank you, thank PERSON], reply: "You are welcome."}
  think: {forms: [think, "think about TOPIC"], reply: "You turn things over. They look much the same from the other side."}
  throw: {forms: [throw THING, "toss/hurl THING", "throw/toss/hurl THING at/against/on/onto/to/in/into THING", "throw/toss/hurl THING DIRECTION"], noun: held, reply: "You would only have to fetch {the noun} back."}
  tie: {forms: [tie THING, "attach/connect/fasten THING", "tie/attach/connect/fasten/fix THING to THING"], reply: "Nothing would be gained by tying {the noun}."}
  touch: {forms: [touch THING, "feel/fondle/grope/pat/pet/stroke/poke THING"], reply: "{The noun} {if noun.plural}feel{else}feels{end} just as you would expect."}
  untie: {forms: [untie THING, "unfasten/detach/undo THING"], reply: "{The noun} {if noun.plural}are{else}is{end} not tied to anything."}
  wake: {forms: [wake, "awake/awaken/wake [up]", "wake/awake/awaken/rouse THING", "wake/awake/awaken up THING"], noun: person, reply: "Everyone is as awake as they are going to be."}
  walk_on:
    forms: ["keep going/walking", "continue/sneak/creep [on]", carry on, "go/walk/move around/round", "sneak/creep/slip/run past/by",
            "sneak/creep/slip/run past/by/around THING", "follow/chase THING"]
    reply: "You will have to say which way to go."
  wave: {forms: [wave, "wave [at/to] THING", "wave THING at THING"], reply: "You wave, with some style."}
  wield: {forms: [wield THING, "equip/brandish/draw/ready THING"], noun: held, reply: "There is no need. What you carry is always ready to use."}
  write: {forms: [write, write TOPIC], reply: "You have nothing worth putting in writing."}
  "yes": {forms: ["yes", "y"], reply: "I am glad that we agree."}

  help:
    forms: [help, "h/commands/instructions/verbs/info/menu/options", help TOPIC, "what can/should/do i do [now/next]", what now/next,
            how to play, "how do i play [this] [game]"]
    help: "list the commands"
  quit:
    forms: [quit, "q/bye/goodbye/die", "quit/exit/end/leave/stop game", "quit/exit/end/leave/stop the game", give up]
    help: "leave the game"
  restart:
    forms: [restart, "restart [the] game", "start/play over/again", new game]
    help: start again
  undo:
    forms: [undo, "undo NUMBER [turns/times/commands]", undo that, "undo [the/my] last move/turn/command"]
    help: "take back a command"
  redo:
    forms: [redo]
  save:
    forms: [save FILE, "save [the/my] [game]", "save [the/my] [game] as/to FILE"]
    help: "keep this game under a name"
  restore:
    forms: [restore FILE, "restore/load [the/my] [game]", load FILE]
    help: "go back to a saved game"
  hint: {forms: [hint, hints, "give me [a] hint", i am stuck, im stuck, "where should i go"], help: "a nudge; ask again for the next step"}
  again: {forms: [again, g/repeat, "do it/that again", repeat that], help: "repeat the last command, or g"}
  oops: {forms: [oops TOPIC, o TOPIC]}
  travel:
    forms: [go to TOPIC, "go/walk/run/head/travel/return/sail [back] to/toward/towards TOPIC", "go/walk/run/goto/visit/approach/enter TOPIC"]
    help: "walk to somewhere that you have seen"
  stride:
    forms: ["DIRECTION NUMBER", "NUMBER [steps/paces] DIRECTION", "go/walk/run/head/move/sail DIRECTION [for/by] NUMBER [step/steps/paces/times]",
            "go/walk/run/head/move/sail NUMBER [step/steps/paces] [to] [the] DIRECTION", "take NUMBER step/steps/paces [to] [the] DIRECTION",
            "DIRECTION NUMBER steps/paces/times", "keep going/running/walking/heading DIRECTION"]
    help: 'several steps, as in "north 5" or "keep going north"'
  linger: {forms: ["wait/z/rest/pause [for] NUMBER [turn/turns/move/moves/times]"]}
  explore: {forms: [explore, wander, "explore around"], help: "walk on until something turns up"}
  back: {forms: [go back, "back/return/retreat/flee", "walk/run/turn/step/head/come back", run/back away]}
  leave: {forms: [leave, exit, "leave/exit [the/this] room/place/building/here", "get/go out of/from TOPIC", exit TOPIC]}
  where: {forms: ["where is TOPIC", "where [are/was/were] TOPIC", "wheres/find/locate TOPIC", "look for TOPIC"]}
  exits: {forms: [exits, "ways/directions", "list/show exits", "where can i go", "which way [now]"], help: "list the ways on"}
  map: {forms: [map, overview, "show/view/see/open/check/x [me] [the/my] map", "look at [the/my] map"], help: "see all that you have discovered"}
  journal: {forms: [journal, clues, "show/read/view/open/check [me] [the/my] journal/clues", "look at/in [the/my] journal"], help: "the clues that you have read"}
  empty: {forms: [empty THING, "empty out THING", "empty THING to/in/into/on/onto THING"], noun: holder, second: holder}
  places: {forms: [places, rooms, "places tall/wide"]}
  objects: {forms: [objects, "objects tall/wide"]}
  score:
    forms: [score, "fullscore/status/stats/diagnose/time/money", "full [score]", "check/show/count [my] score/stats/money",
            "what is [my/the] score", "whats [my/the] score", "what time is it", "how am i doing", "how much/many TOPIC do i have [left]"]
  seed: {forms: [seed]}
  version: {forms: [version, about, credits]}
  pronouns: {forms: [pronouns, nouns]}
  verbose: {forms: [verbose, long]}
  brief: {forms: [brief, "normal/superbrief/short"]}
  transcript: {forms: [transcript, "transcript/script [on/start/begin]", "start/begin [a/the] transcript", "transcript/script FILE"]}
  transcript_off: {forms: ["transcript off", "transcript/script off/stop/end/close/finish/done", "stop/end/close/finish [the] transcript", "noscript/unscript"]}
  recording: {forms: ["recording [on/off]", replay]}
  notify: {forms: ["notify [on/off]"]}
  verify: {forms: [verify]}

# These give way to a world. An entry of its `verbs` that has the same id takes the place of one whole, and a word
# that starts one of its own forms no longer starts these. A world with `keywords` has none of them.
lesser_verbs:
  look_under: {forms: ["look/l/peer/peek/search/check under/underneath/beneath THING"], noun: holder}
  look_behind: {forms: ["look/l/peer/peek/search/check behind THING"], noun: holder}
  get_off: {forms: [get off, "get/climb/step/hop off THING", dismount/disembark/alight, "dismount/disembark/alight [from] THING"]}
  follow: {forms: ["follow/chase/pursue THING", "follow/chase/pursue TOPIC"]}

  accept: {forms: [accept/agree, "accept/agree [to/with] TOPIC"], reply: "There is no offer on the table."}
  aim: {forms: ["aim/point [at/to] THING", "aim/point THING at/to/toward/towards THING"], reply: "You take careful aim, and leave it at that."}
  arrest: {forms: [arrest/accuse/handcuff/capture THING], noun: person, reply: "You would need a better case than you have."}
  bless: {forms: [bless/worship/exorcise/banish/enchant/disenchant THING], reply: "That is beyond any power of yours."}
  bet: {forms: [bet/gamble/wager, bet/gamble/wager TOPIC], reply: "Nobody takes you up on it."}
  blow_up: {forms: [detonate/explode/blast THING, blow up THING], reply: "You would rather be a long way off before that happened."}
  borrow: {forms: [borrow/rent/hire THING], reply: "Nobody has offered you the loan of {the noun}."}
  bow: {forms: [bow/curtsy/salute, "bow/curtsy/salute [to/before] THING"], reply: "It is gracefully done."}
  breathe: {forms: ["breathe/inhale/exhale [in/out]", "hold [my] breath", "breathe/inhale [on] THING"], reply: "In, and then out. You have the knack."}
  bribe: {forms: [bribe/blackmail THING], noun: person, reply: "You will have to say what to give."}
  bury: {forms: [bury/plant/sow THING, bury/plant/sow THING in THING], noun: held, reply: "No good would come of putting {the noun} in the ground."}
  call: {forms: [call, "call/phone/telephone/radio/contact/signal [for/to/out] TOPIC"], reply: "No answer comes."}
  calm: {forms: [calm/soothe/comfort/tame/console/reassure/praise/compliment/congratulate/forgive THING], noun: person, reply: "You mean well, but it changes nothing."}
  cast: {forms: [cast/conjure/invoke/incant TOPIC], reply: "You know no magic of that kind."}
  clap: {forms: [clap/applaud/cheer/celebrate, "clap/snap [my] hands/fingers"], reply: "You make a brief and lonely noise."}
  combine: {forms: [combine/mix/join/assemble/stir/shuffle/stack/arrange/sort THING, combine/mix/join/assemble/stir THING with/and/to/into THING], reply: "You would only make a muddle."}
  cook: {forms: [cook/bake/boil/fry/roast/heat/warm/melt/thaw THING, cook/bake/boil/fry/roast/heat/warm/melt/thaw THING with/in/on/over THING], reply: "Heat would not improve {the noun}."}
  cool: {forms: [cool/chill/freeze THING], reply: "Cold would not improve {the noun}."}
  cough: {forms: [cough/sneeze/burp/belch/hiccup/spit/vomit/puke/fart/pee/urinate, spit on/at THING], reply: "You remember your manners just in time."}
  crouch: {forms: ["crouch/duck/squat/stoop/cower/dodge/parry [down]", "crouch/duck/crawl/get/go under/behind/beneath THING"], reply: "You get low, feel foolish, and straighten up."}
  decline: {forms: [decline/refuse/disagree/argue/complain/protest, "decline/refuse/reject/disagree/argue [with] TOPIC"], reply: "Your objection is noted."}
  dial: {forms: [dial TOPIC], reply: "You find nothing that takes that."}
  dip: {forms: [dip/dunk/soak/wet/rinse THING, dip/dunk/soak/wet/rinse THING in/into/with THING, water THING], reply: "Wetting {the noun} would not help."}
  dismantle: {forms: [dismantle/disassemble/unravel/separate/split THING, take apart THING, take THING apart], reply: "You would never get {the noun} back together."}
  dress: {forms: [dress/undress/strip/change, get dressed/undressed/changed, change clothes, dress/undress/strip THING], reply: "You will have to say what to wear or take off."}
  drill: {forms: [drill/pierce/puncture/pop/burst THING, drill/pierce/puncture/pop/burst THING with THING], reply: "A hole would not improve {the noun}."}
  dry: {forms: [dry/wring/drain THING, dry THING with THING], reply: "You get no moisture out of {the noun}."}
  erase: {forms: [erase/delete/cancel THING], reply: "It will take more than that to be rid of {the noun}."}
  farewell: {forms: ["farewell/goodbye/bye/goodnight [to] PERSON"], noun: person, reply: "You say your goodbyes to {the noun}."}
  fire: {forms: [fire/launch THING, fire/launch/shoot THING at THING], reply: "You find no way to set {the noun} off."}
  fish: {forms: [fish, "fish in/for/with TOPIC"], reply: "Nothing is biting."}
  flip: {forms: [flip/flick/tip/tilt/overturn/invert/rock THING, flip/tip/knock over THING], reply: "You like {the noun} better the right way up."}
  flush: {forms: [flush THING], reply: "You find no way to flush {the noun}."}
  focus: {forms: [concentrate/focus/meditate, "concentrate/focus/meditate [on] TOPIC"], reply: "You give it your whole mind, for as long as that lasts."}
  fold: {forms: [fold/unfold/unroll/unfurl/coil/uncoil/bend/straighten/stretch/spread/crumple/flatten/extend THING], reply: "You see no need to change the shape of {the noun}."}
  frown: {forms: [frown/scowl/glare/sigh/shrug/nod/wink/blink/yawn/groan/moan/mumble/growl/stretch/shiver/panic, frown/scowl/glare/nod/wink/growl/smile/laugh/grin at/to THING], reply: "It relieves your feelings."}
  glue: {forms: [glue/tape/seal/nail/weld/block THING, glue/tape/seal/nail/weld/block THING to/with/on THING], reply: "You decide against making {the noun} fast."}
  groom: {forms: [shave/bathe/shower/wash, "wash/brush/comb/clean [my] hands/face/teeth/hair", take a bath/shower], reply: "You will do as you are."}
  handle:
    forms: ["push/press/pull/move/turn/lift/raise/touch/poke/prod/tap/take/get/catch/reach/ring/unscrew/screw THING with/using THING"]
    second: held
    reply: "You have no need of {the second} for that."
  heal: {forms: [heal/cure/treat/bandage/revive/inject THING], noun: person, reply: "You are no doctor."}
  inflate: {forms: [inflate/deflate/pump/fan THING, inflate/pump THING with THING, pump up THING], reply: "Air makes no difference to {the noun}."}
  insult: {forms: [insult/taunt/mock/tease/threaten/scare/frighten/startle/distract/shoo/annoy/blame/scold THING], noun: person, reply: "You make no impression on {the noun}."}
  juggle: {forms: [juggle/bounce/balance/dangle THING], noun: held, reply: "You would only drop {the noun}."}
  lean: {forms: [lean on/against/over THING, lean/prop THING on/against THING], reply: "It would be restful, but no more than that."}
  lower: {forms: [lower THING, lower THING in/into/down/to THING], reply: "You find no way to lower {the noun}."}
  lure: {forms: [lure/entice/tempt/bait/trap/snare THING], reply: "You have nothing that would draw {the noun} in."}
  make: {forms: [make/build/create/craft/construct/forge/brew/knit/sew/weave TOPIC], reply: "You have not the means to make that."}
  marry: {forms: ["marry/love/woo/seduce/flirt/propose [with/to] THING"], noun: person, reply: "It is all rather sudden."}
  measure: {forms: [measure/weigh/test/analyze/analyse/scan THING, measure/weigh/test/analyze/analyse/scan/compare THING with/to/on THING], reply: "You learn no more than a look would tell you."}
  milk: {forms: [milk THING], reply: "You will get no milk from {the noun}."}
  oil: {forms: [oil/grease/lubricate/wax THING, oil/grease/lubricate/wax THING with THING], reply: "You would only make {the noun} slippery."}
  paint: {forms: [paint/sketch/mark/sign/carve/engrave/dye THING, paint/mark/sign/carve/engrave/dye THING with THING], reply: "You decide not to leave your mark."}
  photograph: {forms: [photograph/film THING, "take [a] photo/photograph/picture of THING"], reply: "You will have to trust to your memory."}
  plug: {forms: ["plug [in] THING", plug THING in, plug THING in/into/to/with THING], reply: "You find nothing to plug there."}
  put_near:
    forms: ["put/place/set/lay/hide/slide/slip/push/throw/wedge/hang THING under/beneath/behind/beside/near/by/against/over/across/around/through THING"]
    noun: held
    reply: "There is nothing to be gained by having {the noun} there."
  raise: {forms: [raise/hoist/winch THING], reply: "You find no way to raise {the noun}."}
  remember: {forms: [remember/recall/reminisce, "remember/recall/memorize/memorise/learn/imagine/forget [about] TOPIC"], reply: "Nothing more comes to mind."}
  rescue: {forms: [rescue/free/protect/defend THING], noun: person, reply: "You will have to say how."}
  ride: {forms: [ride/drive/steer/pilot/paddle/pedal/row/sail/fly THING, ride/drive/paddle, ride on/in THING], reply: "That is no way to get about here."}
  rob: {forms: [rob/mug/pickpocket THING], noun: person, reply: "You were brought up better than that."}
  roll: {forms: ["roll/slide [up/down] THING", "roll/slide [over/around]", roll/slide THING DIRECTION], reply: "That gets you no further."}
  scratch: {forms: [scratch/scrape/tickle/pinch/file/grind/sharpen/whet THING, scratch/scrape/tickle/file/grind/sharpen/whet THING with/on THING], reply: "You make no mark on {the noun}."}
  send: {forms: [send/post/mail/email/deliver THING, send for TOPIC], noun: held, reply: "There is nobody to carry the message."}
  smoke: {forms: [smoke, smoke THING], reply: "Your lungs have done nothing to deserve it."}
  solve: {forms: [solve TOPIC], reply: "You will have to say how."}
  spray: {forms: [spray/squirt/sprinkle/splash THING, spray/squirt/sprinkle/splash THING on/at/with/over THING], reply: "You would only make a mess."}
  stop: {forms: [stop/halt/land/park/brake, stop/halt/land/park THING], reply: "There is nothing that you can put a stop to."}
  surrender: {forms: [surrender/yield/confess/repent/beg/plead/grovel], reply: "It has not come to that yet."}
  tighten: {forms: [tighten/loosen THING, tighten/loosen THING with THING], reply: "You find no play in {the noun}."}
  trade: {forms: [trade/barter/haggle/bargain, "trade/barter/haggle/bargain/swap/exchange [with] THING", trade/swap/exchange THING for/with TOPIC], reply: "There is no bargain to be struck."}
  type: {forms: [type/input TOPIC, type/input/enter TOPIC on/into THING], reply: "You find nothing to type that on."}
  unplug: {forms: [unplug/disconnect/unhook THING, unplug/disconnect/unhook THING from THING], reply: "You find nothing to disconnect."}
  win: {forms: ["win/cheat/lose [the] [game]"], reply: "It will take more than asking."}
  wind: {forms: [wind/crank/unwind/rewind/reset/charge/tune THING, wind up THING, "reel [in] THING"], reply: "You find no works in {the noun} to do that to."}
  wish: {forms: [wish/hope, wish/hope TOPIC, make a wish], reply: "You wish hard. Things stay as they were."}
  wrap: {forms: [wrap THING, wrap/cover THING in/with/around THING], reply: "Wrapping {the noun} would hide nothing for long."}
  xyzzy: {forms: [xyzzy/plugh/plover/abracadabra], hidden: true, reply: "That word has worn out with use."}

# Nobody can type these. A rule can name `bump`, which is walking into a solid thing.
unspoken_verbs:
  bump: {}
  get_aboard: {}
  bring_to_light: {}
  take_answer: {free: true}

# Each of these lesser verbs becomes the other, unless a rule handles it. `follow` first looks for a way to go.
stands_for: {look_under: search, look_behind: search, get_off: stand, follow: walk_on}

# Other ways to say what the forms above, or a world's own, can say. A sentence that they make nothing of is tried
# against these, in order. A pattern is written like a form, with these slots:
#
#   A, B        any words                   THING, PERSON   words for one that is at hand
#   WORD        any one word                HERE            the name of the hero's room
#   WORD:a/b    one of those words          COMPANY         no words, if somebody is here
#   VERB        a verb's first word         QUESTION        words that start as a question does
#   DOING       "opening", for "open"       QUOTE           words in quotes
#   DIRECTION, NUMBER                       ALL             in a meaning, the whole sentence
#
# A meaning that starts with ? is worked out in src/command/inquiry.cpp.
idioms:
  # Handling things
  "seize/nab/acquire/obtain/retrieve/procure/nick/swipe/pluck/grasp/grip/clutch/claim/loot/scoop/harvest/extract/bring/keep [up] A": take A
  "grab/seize/get/take/catch [a] hold [of] A": take A
  "grab/gather/collect/snatch/get up A": take A
  "grab/gather/collect/snatch/scoop A up": take A
  "get/take/grab/bring/fetch/lift down/back A": take A
  "get/take/grab/bring/fetch/lift/carry A down/back/along/away": take A
  "take/bring/carry A with/along [with] me/you/us": take A
  "get/fetch/grab myself A": take A
  "WORD:take/get/grab/drop it/them all": WORD all
  "WORD:take/get/grab/pick A from here/there": WORD A
  "hang/hold on/onto [to] A": take A
  "reach for A": take A
  "remove/pull/draw/lift/unload THING from/off/out [of] B": take THING from B
  "set/put/lay/cast/toss aside A": drop A
  "set/put/lay/cast/toss/leave A aside/behind": drop A
  "toss/chuck/cast away A": drop A
  "toss/chuck/cast A away": drop A
  "ditch/abandon/relinquish/jettison/unequip A": drop A
  "dispose of A": drop A
  "let THING go/fall": drop THING
  "drop off/down A": drop A
  "drop A off/down": drop A
  "put/lay/place/set/leave A down on [the] floor/ground": drop A
  "put/lay/place/leave A on [the] floor/ground": drop A
  "put/place/return/replace A back": drop A
  "put/stow away A": put A
  "put/stow A away": put A
  "stash/stuff/store/pack/tuck/slip/slide/fit/install/deposit/load/add/replace/return/leave/rest/hide/pop/shove A WORD:in/into/inside/on/onto B": put A WORD B
  "return A to PERSON": give A to PERSON
  "add/return/replace A to B": put A in B
  "put/place/set/lay A upon/atop B": put A on B
  "put/place/stuff/stick A down/within B": put A in B
  "hang/hook up A on B": put A on B
  "insert/place/stow/hang/install/stash/replace [up] A": put A
  "slip/pull/throw/strap/get on THING": wear THING
  "slip/pull/throw/strap THING on": wear THING
  "slip/change/dress into/in THING": wear THING
  "slip/pull/kick/strip/shrug off THING": remove THING
  "slip/pull/kick/strip/get THING off": remove THING
  "pull/push/swing/slide/throw/prop/crack open A": open A
  "pull/push/swing/slide/throw/prop/crack A open": open A
  "break/kick/smash/bash/cut open A": attack A
  "break/kick/smash/bash/cut A open": attack A
  "break/kick/smash/bash/cut A open with/using B": attack A with B
  "break/smash/bash/bang/hit/knock A against/on B": attack A
  "pry/prise/prize/lever/jimmy/force [off/up/out] A [off/up/out/loose/free]": pry A
  "WORD:cut/chop/slice/tear/rip/break/smash/snap A in/into/to half/two/pieces/bits": WORD A
  "turn A upside down": flip A
  "turn A inside out": search A
  "pull/push/swing/slide/slam A shut/closed/to": close A
  "unbolt/unlatch/unzip/unbutton/unseal/uncork/unpack/unbar A": open A
  "bolt/latch/zip/button/cork/bar/barricade A": close A
  "lock up A": lock A
  "lock A up": lock A
  "pick THING with/using B": unlock THING with B
  "fire/start/boot/light/power up A": [switch on A, light A]
  "turn/switch A back WORD:on/off": switch WORD A
  "put A back on": wear A
  "turn/switch out A": switch off A
  "turn/switch A out": switch off A
  "shut/power down A": switch off A
  "shut/power A down": switch off A
  "enable/relight/arm/reboot A": switch on A
  "disable/quench/unlight/smother/disarm A": switch off A
  "set A alight/ablaze": burn A
  "set A on fire": burn A
  "incinerate/torch/scorch/stoke/singe A": burn A
  "WORD:eat/drink up/down A": WORD A
  "WORD:eat/drink A up": WORD A
  "gobble/gulp/ingest/gnaw/chomp/snack [on/down/up] A": eat A
  "bite/chew/nibble/munch on/into/at A": eat A
  "have [a/some] breakfast/lunch/dinner/supper/snack/meal": eat
  "imbibe/swig/guzzle/slurp/suck A": drink A
  "spill/decant/siphon/drizzle A": pour A
  "WORD:fill/clean/tie/wake/cut/chop/tear/rip/smash/burn/fix/shake/polish/wipe/dust/wash/heat/warm/fold/mix/dig/wrap/dry up/off/down/out A": WORD A
  "WORD:fill/clean/tie/cut/chop/tear/rip/smash/burn/fix/shake/polish/wipe/dust/wash/heat/warm/fold/mix/dig/wrap/dry A up/off/down/out": WORD A
  "WORD:push/press/pull/tug/yank on/at/down/up/in/against/back A": WORD A
  "WORD:push/press/pull/move/shove/turn/twist/spin A down/up/in/back/aside/away/over/around/round/left/right/clockwise/anticlockwise/counterclockwise": WORD A
  "WORD:move/push/turn aside/over A": WORD A
  "click/depress/bump/budge [on] A": push A
  "wiggle/jiggle/jostle/jerk A": shake A
  "prod/caress/handle/finger/nuzzle/massage A": touch A
  "poke/prod/paw at A": touch A
  "brush/buff/mop/scour/tidy/comb/rake/smear/unclog/vacuum A": rub A
  "hurt/injure/harm/damage/slap/smack/whack/beat/batter/club/bludgeon/strangle/choke/assault/shatter/demolish/vandalize/ram/tackle/wrestle/stomp/trample/dispatch/defeat/headbutt/slash/trip/poison/challenge/duel/whip/sacrifice [up/on] A": attack A
  "WORD:hit/strike/kick/stab/shoot/punch at A": WORD A
  "swing A at B": attack B with A
  "kick/punch/bash/thump/shoot A with B": attack A with B
  "knock out/down A": attack A
  "hack/hew/sever/snip/trim/mow/skin/gut/whittle [at/down/through] A": chop A
  "crush/mash/wring A": squeeze A
  "chuck/fling/lob/pitch/heave A": throw A
  "bind/secure/knot/lash/hook/clip/buckle/link/tether/chain/gag/moor/hitch/lasso/braid A": tie A
  "make A fast [B]": tie A B
  "unbind/unknot/unbuckle/unclip/untangle/unchain/unshackle/ungag/unleash A": untie A
  "untie/unfasten/detach A from B": untie A
  "patch/restring/rebuild A": fix A
  "bang/pound/hammer on/at A": knock on A
  "toll/peal/sound/chime/honk A": ring A
  "strum/perform A": play A
  "excavate/shovel/burrow/tunnel [A]": dig A
  "unload A": empty A
  "utilize/utilise/employ/work/manipulate A": use A
  "make use of A": use A
  "cuddle/snuggle A": kiss A
  "give THING a/another [good/quick/little/gentle/hard] VERB": VERB THING
  "VERB A with/using [my] [bare] hand/hands/finger/fingers/fist/fists/foot": VERB A
  "with/using THING [,] VERB A": VERB A with THING

  # Looking
  "scrutinize/scrutinise/survey/regard/admire/eye/behold/identify/contemplate/appraise/review A": examine A
  "check out/on/over A": examine A
  "look/l [more] [closely/carefully/closer] at A": examine A
  "x/examine at A": examine A
  "look/check THING over": examine THING
  "look/search/hunt around/about for A": where is A
  "feel/grope/fumble around/about": search
  "check THING out": examine THING
  "look/l/examine/x/search/inspect/explore/describe/survey [at/around/round/about/in] HERE": look
  "look/l/search/glance/gaze/peer/check/examine/x around/round/about/everywhere/here [me/here]": look
  "search/examine/x/check/scan/survey [the/this/my] [whole] room/area/place/surroundings/location/scene/scenery/view": look
  "redescribe/redisplay/survey/see/observe": look
  "close/shut/open/rub [my] eyes": blink
  "look/l/peer/peek/gaze/glance/stare up/down/along/across/around/round/toward/towards/upon/closer/beyond/past [at/into] A": examine A
  "look/l/peer/peek/gaze/glance/stare/face/check [to] [the] DIRECTION": look DIRECTION
  "look/l/peer/gaze/stare below A": look under A
  "gaze/glance/stare/see/check/feel/reach/dig/poke/root/rifle/hunt/fish [around] WORD:in/into/inside/through/under/behind A": look WORD A
  "examine/x/inspect WORD:in/inside/under/behind A": look WORD A
  "look/l/examine/x [at] THING with/through/using B": examine THING
  "take/have/get [a/another] [good/close/closer/quick] look/peek/glance WORD:at/in/inside/into/under/behind/through A": look WORD A
  "take/have/get [a/another] [good/quick] look/peek/glance [around/round/about]": look
  "take/have a WORD:nap/rest/sleep/swim/sniff/listen/think/sip/drink/bite/taste [at/of/to] [A]": WORD A
  "take/have a break/breather": wait
  "take/have a seat": sit
  "ransack/frisk/sift/scavenge/forage/explore [through] A": search A
  "skim/browse/decipher/decode/translate/reread A": read A
  "read/leaf/flip/thumb/skim/flick through/from/over/out A": read A
  "show me A": examine A
  "tell me [more] about A COMPANY": ask about A
  "tell me [more] about A": examine A
  "listen for A": listen
  "eavesdrop/harken/hark [A]": listen
  "smell/sniff [the] air": smell
  "hunt/search for/out A": where is A
  "seek [for/out] A": where is A

  # Going
  "climb/descend/ascend/clamber/scramble/slide/crawl/wade/swim/jump/hop/hurry/come/proceed/continue/move/step/get DIRECTION to/into/toward/towards A": go DIRECTION to A
  "hurry/march/stroll/hike/trek/dash/rush/race/sprint/jog/amble/venture/advance/come/tiptoe/scramble/clamber/wade/journey/escape/flee [A]": go A
  "head/move/proceed/continue/step/get/climb/crawl/sneak/creep/swim [back/over/on/off] to/toward/towards/for A": go to A
  "head/move/proceed/continue/carry/keep/turn/return/climb/set [on/back/off/going/walking/heading] DIRECTION": go DIRECTION
  "wander A": go A
  "make for A": go to A
  "make/find my way [back] [to] A": go to A
  "take me [back] to A": go to A
  "take/use/try [the] DIRECTION exit/path/road/passage/way/corridor/tunnel/archway/doorway/fork/turning": go DIRECTION
  "retrace [my] steps": go back
  "back to A": go to A
  "backtrack/withdraw": go back
  "DIRECTION [the] stairs/steps/staircase/ladder": go DIRECTION
  "descend/ascend/mount/abseil/rappel [down] A": climb A
  "squeeze/slip/duck/head/move/hop/wriggle through/into/inside A": enter A
  "embark/ford/traverse [on] A": enter A
  "leave/exit/escape HERE": leave
  "leave/exit by/via/through A": enter A
  "depart/scram/begone": leave
  "track/trail/tail/shadow A": follow A
  "stay/linger/idle/loiter/remain [put/still/here]": wait
  "wait for/until/till/around A": wait
  "hang/stand/wait around/about/still": wait
  "pass [the] [time]": wait
  "fall asleep": sleep
  "dream/snooze/slumber": sleep
  "lay/recline/lounge down": lie down
  "recline/lounge/perch/rest/lay/sleep [down] on/in A": sit on A
  "sit/lie [down] on [the] floor/ground": sit
  "sit [down] at/by/upon A": sit on A
  "stand/step in/upon/onto/on A": stand on A
  "arise/rise": stand
  "climb/clamber/step/crawl/jump/hop out of/from A": get out of A
  "get/climb/step/jump/hop/stand down/up from/off A": get off A
  "push/shove/move/roll/slide/wheel A [to/toward/towards] [the] DIRECTION": push A DIRECTION
  "wade/float/splash [in/into/across] [A]": swim
  "vault/bound [over] A": jump over A
  "jump/leap from/through/to A": jump over A
  "jump/leap off/over": jump
  "twirl/jive/spin/waltz [around]": dance

  # People
  "greetings/howdy/hiya/ahoy/yo/hullo/hallo/salutations [,] [there] [A]": hello A
  "morning/afternoon/evening [,] [PERSON]": hello PERSON
  "good morning/afternoon/evening/day [,] [A]": hello A
  "hello/hi/hey [there] , A": hello A
  "how do you do [,] [A]": hello A
  "how are you [doing/today] [,] [A]": hello A
  "nice/pleased to meet you [,] [A]": hello A
  "introduce myself [to] [A]": hello A
  "excuse/pardon me [,] [A]": hello A
  "converse/address/interview/meet [with] A": talk to A
  "topics/subjects [A]": ["?topics", talk to A]
  "what is/are your name": talk to
  "whats your name": talk to
  "good bye/night [,] [A]": farewell A
  "bye/goodbye/farewell/cheerio/adieu/goodnight [,] [A]": farewell A
  "see you/ya [later/soon/around] [,] [A]": farewell A
  "bid/wave A goodbye/farewell": farewell A
  "thanks/thank/cheers [you] [,] PERSON": thank PERSON
  "thanks/thank/cheers [you] [a/very/so] [lot/much]": thanks
  "sorry/apologize/apologise [to/for/about] A": sorry
  "ask/beg/plead for A": ask about A
  "request/demand A from B": ask B for A
  "request/demand A": ask about A
  "beg/quiz/query/consult PERSON for/about/on A": ask PERSON about A
  "give/hand/pass/lend/bring/get me A COMPANY": ask about A
  "sell me A": buy A
  "can/could/may i have/get A COMPANY": ask about A
  "inquire/enquire/talk/speak/chat about/after A": ask about A
  "discuss A with B": ask B about A
  "discuss/mention A": ask about A
  "a A": ask about A
  "t [A]": [talk to A, tell about A]
  "tell about A COMPANY": ask about A
  "tell/order/command/instruct/warn/remind/persuade/convince PERSON [to/about] A": tell PERSON about A
  "persuade/convince A": talk to A
  "shake hands [with] [A]": hello A
  "hold out/up A": show A
  "buy PERSON A": buy A
  "buy A for PERSON": buy A
  "draw/write/scribble on THING": mark THING
  "shine/flash A at/on/into B": aim A at B
  "reply/respond/exclaim/mutter/murmur/pronounce/declare/announce A": say A
  "shout/yell/scream/holler/bark/roar/howl [at/for] [A]": cry
  "donate/proffer/lend/pass/present/deliver/bring/take/serve A to PERSON": give A to PERSON
  "give/hand A back to B": give A to B
  "give/hand back/in/over A": give A
  "feed PERSON with A": give A to PERSON
  "who is/are/was A COMPANY": ask about A
  "i want/need/would [like] A COMPANY": ask about A
  "id like A COMPANY": ask about A
  "i want/need THING": take THING
  "im/i [am/feel] [so/very] hungry/thirsty/tired/starving/exhausted/hurt": score

  # Questions
  "is/are there anybody/anyone/somebody/someone/anything [here/there/around]": look
  "is/are anybody/anyone/somebody/someone [here/there/around/home]": look
  "is it dark/light [in] [here]": look
  "is/are there anything/something WORD:in/on/inside/under/behind A": look WORD A
  "is/are [there] anything for sale": ["?wares", look]
  "isnt/arent A": is A
  "check/see/tell/find [me/out] if/whether A is/are B": is A B
  "check/see/tell/find [me/out] QUESTION": QUESTION
  "is/are A open/closed/shut or open/closed/shut/not": "?open"
  "is/are A on/off or on/off/not": "?on"
  "do/can i/you see A": "?count"
  "is/are A [still] open/ajar": "?open"
  "is/are A [still] closed/shut": "?closed"
  "is/are A [still] locked": "?locked"
  "is/are A [still] unlocked": "?unlocked"
  "is/are A [still] [switched/turned] on/lit": "?on"
  "is/are A [still] [switched/turned] off/unlit/out": "?off"
  "is/are A [still] empty": "?empty"
  "is/are [there] A [still] here/nearby/around": "?count"
  "is/are [there] A in/on/inside B": "?inside"
  "is/are there A": "?count"
  "is/are A for sale": examine A
  "is/are THING [still] WORD": examine THING
  "am i [still] wearing A": "?worn"
  "am i [still] carrying/holding anything": inventory
  "am i [still] carrying/holding A": "?have"
  "do i [still] have anything": inventory
  "do/have i [still] have/got A": "?have"
  "how many/much A have i [got] [left]": ["?have", score]
  "how many/much A am i carrying/holding": "?have"
  "how many/much A is/are left": "?have"
  "how many/much A is/are [there] in/on/inside B": look in B
  "how many/much A is/are/can/do [i] [there/see] [here]": "?count"
  "how many/much A": "?have"
  "what do/have you sell/got/have/offer/stock [for/to] [sale/sell/offer]": "?wares"
  "what does/do PERSON sell/have/stock": "?wares"
  "what are you selling": "?wares"
  "what is there to buy": ["?wares", look]
  "list/show [me] [the/your] wares/goods/prices/stock": "?wares"
  "wares/prices/shop/browse": "?wares"
  "what does/do A cost": examine A
  "what is the price/cost of A": examine A
  "what does/do A say": read A
  "what is written on/in A": read A
  "whats written on/in A": read A
  "what does/do A look like": examine A
  "what does/do A do": examine A
  "what is/are A for/like": examine A
  "what does/do A contain/hold": look in A
  "what/whats [is/are] WORD:under/behind/beneath A": look WORD A
  "what have/do i got/have on/with me": inventory
  "what/how colour/color/size/shape/big/heavy/old is/are THING": examine THING
  "what/whats [is] in my inventory/pockets/hands": inventory
  "what/whats/who else is/can [i] here/see/there": look
  "what/whats [is] around/nearby/there/happening/going [on/me]": look
  "what do i see": look
  "what/which room/place is this": look
  "what/whats [is] this place": look
  "what/which [are] [the] exits/directions/ways [are] [there]": exits
  "which way/direction can/do/should i go": exits
  "how do i get [back] to A": where is A
  "how do i get out": exits
  "what/whats [is] [the/my] goal/point/objective/quest/aim": hint
  "what am i [supposed/meant] to do": hint
  "i am/feel lost/confused/stumped": hint
  "im lost/confused/stumped": hint
  "i dont know what to do": hint

  # About the game
  "walkthrough/walkthru/solution/spoiler/stuck/goal/goals/objective/objectives": hint
  "hint/hints about/on/for A": hint
  "points/rank/health/hp/turns/moves/progress": score
  "possessions/belongings/equipment": inventory
  "intro/introduction/author/license/licence/copyright": version
  "exits on/off": exits
  "tutorial/manual/guide/controls/settings": help
  "footnote/footnotes/amusing/afterword [A]": "?extras"
  "note/comment/bug/typo A": "?comment"
  "ok/okay/yeah/yep/sure/alright": "yes"
  "nope/nah/nevermind": "no"
  "never mind": "no"
  "dont/never A": "no"
  "do not A": "no"
  "ponder/wonder/consider/reflect/muse [about/on] [A]": think
  "think/ponder of/on A": think about A

  # The shape of the sentence
  "try/start/begin/keep/continue/am/im/about DOING [A]": DOING A
  "i am DOING [A]": DOING A
  "how/what about DOING [A]": DOING A
  "DOING A": DOING A
  "VERB back [A]": VERB A
  "VERB THING away/about": VERB THING
  "VERB THING by/on/in [the/his/her/its] head/back/face/nose/neck/arm/hand/shoulder/leg/tail/horns/ears": VERB THING
  "VERB A with/using THING": VERB A
  "A once [more]": A
  "A one more time": A
  "A NUMBER:twice/thrice": "?times"
  "VERB NUMBER:twice/thrice A": "?times"
  "VERB NUMBER times A": "?times"
  "A NUMBER times": "?times"
  "PERSON QUESTION": ask PERSON about QUESTION
  "PERSON WORD:hello/hi/goodbye/bye": WORD PERSON
  "QUOTE": say QUOTE
  "QUESTION COMPANY": ask about ALL
  "QUESTION": "?unanswerable"
  "NUMBER": "?no_question"

# These are tried even when a standard form fits the sentence, unless that reading meets one of the world's rules.
overriding_idioms:
  "use A to VERB B": VERB B with A
  "turn around/round": look
  "pick [the/a] lock [on/of] [A]": unlock A
  "help PERSON": rescue PERSON
  "load THING": fill THING
  "go/walk/run/step across/over THING": cross THING
  "go/walk/run/head/move/sail NUMBER WORD DIRECTION": DIRECTION NUMBER
  "go/walk/run/head/move/sail DIRECTION NUMBER WORD": DIRECTION NUMBER
  "take/use/climb [the] stairs/staircase/stairway/steps": "?stairs"
  "load THING in/into/on/onto B": put THING in B
  "load A with THING": put THING in A
  "help myself to A": take A
  "climb [the] ladder": "?stairs"
  "look/l DIRECTION [the] stairs/staircase/stairway/steps/ladder": look DIRECTION
  "go/walk/run/head back/on/straight/further DIRECTION": go DIRECTION
  "go WORD:get/take/grab/fetch/buy/open/read/talk/ask/look/examine/find/eat A": WORD A
  "find out QUESTION": QUESTION
  "go/walk/run along A": follow A
  "how many/much A do i have [left]": "?have"
  "count [my] A": "?count"
  "WORD:where/wheres/what/whats/who/whos/how A , PERSON": ask PERSON about WORD A
  "where is/are [the] exits": exits
  "where does/do A go/lead": exits
  "say hello/hi COMPANY": talk to
  "say goodbye/bye/farewell [to] [PERSON] COMPANY": farewell PERSON
  "bye/goodbye COMPANY": farewell
  "ask PERSON [about] what [do/does] you/he/she/they sell/sells": "?wares"
