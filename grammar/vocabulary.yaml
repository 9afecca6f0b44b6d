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
  i mean, i meant, number, thanks, thank you, for me, if you can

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
            "what can i see/buy", "what is for sale", "whats for sale", who is here, "take/have a look [around/round]",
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
    forms: [say TOPIC, "say/whisper/answer/shout/speak TOPIC to PERSON", "whisper/answer/shout/yell/utter/speak/recite/chant TOPIC"]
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
    forms: [help, "h/commands/instructions/verbs/about/info/menu/options", help TOPIC, "what can/should/do i do [now/next]", what now/next,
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
            "DIRECTION NUMBER steps/paces/times"]
    help: 'several steps, as in "north 5"'
  linger: {forms: ["wait/z/rest/pause [for] NUMBER [turn/turns/move/moves/times]"]}
  explore: {forms: [explore, wander, "explore around"], help: "walk on until something turns up"}
  back: {forms: [go back, "back/return/retreat/flee", "walk/run/turn/step/head/come back", run/back away, "turn around/round"]}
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
  version: {forms: [version, credits]}
  pronouns: {forms: [pronouns, nouns]}
  verbose: {forms: [verbose, long]}
  brief: {forms: [brief, "normal/superbrief/short"]}
  transcript: {forms: [transcript, "transcript/script [on/start/begin]", "start/begin [a/the] transcript", "transcript/script FILE"]}
  transcript_off: {forms: ["transcript off", "transcript/script off/stop/end/close/finish/done", "stop/end/close/finish [the] transcript", "noscript/unscript"]}
  recording: {forms: ["recording [on/off]", replay]}
  notify: {forms: ["notify [on/off]"]}
  verify: {forms: [verify]}
