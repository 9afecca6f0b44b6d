# Monsters and companions, for rooms and for maps. A world gets them with `use: creatures`.
# docs/authors/creatures.md explains each var. A world's own procedure replaces one here that has the same id.

stats: {health: 10}
vars:
  fists: 1
  blow: 0               # working space; it is 0 between turns, so that the solver sees no new state in it

messages:
  # A dead monster is moved to `nowhere`, which `announce` would tell as leaving.
  leaves: "{if not (noun is monster and noun.health <= 0)}{The noun} {if noun.plural}leave{else}leaves{end}.{end}"

things:
  weapon: {vars: {damage: 2}}

  creature: {is: person, vars: {damage: 1, attack: {text: attacks}}}

  monster:
    is: creature
    glyph: M
    color: bright_red
    solid: true
    announce: true
    vars:
      health: 3
      aim: 100
      hostile: true
      notices: 5
      wanders: true
      chases: true
      patience: 5
      flees_at: 0
      alert: 0          # the turns for which it will still remember the hero
      home: nowhere     # where it stood when it first took notice

  companion:
    is: creature
    glyph: C
    color: bright_white
    vars: {damage: 0, following: true, met: false}
    topics:
      stay, wait, stop:
        say: "{The it} {if it.plural}stay{else}stays{end} put."
        do: {set: it.following = false}
      follow, come, heel:
        say: "{The it} {if it.plural}are{else}is{end} ready to follow you."
        do: {set: it.following = true}

verbs:
  # A form that names a definition puts the verb in the menu, and lets a plain "fight" find the monster.
  attack:
    forms: [attack MONSTER, fight/hit/kill/strike/slay/stab MONSTER]
    help: strike a monster with your best weapon

rules:
  - instead: [attack monster, bump monster]
    do:
      - if: second != nowhere and not carrying(second)
        then: {try: take second}
      - set: blow = fists
      - for: weapon in hero
        do:
          if: it.damage > blow and (second == nowhere or second == it)
          then: {set: blow = it.damage}
      - say: You strike {the noun}.
      - call: wound(noun, blow)
      - set: blow = 0

  - instead: use weapon on monster
    do: {try: attack second with noun}

  # A companion that `obeys` gets orders, and not topics.
  - after: [wait, go]
    by: companion
    do: {set: actor.following = false}
  - instead: follow
    by: companion
    do:
      - set: actor.following = true
      - say: "{The actor} {if actor.plural}are{else}is{end} ready to follow you."

  - each: [start, turn]
    do:
      for: companion in anywhere
      do: {call: companion_follows(it)}

  - each: turn
    do:
      - for: companion in here
        do: {call: companion_fights(it)}
      - for: monster in anywhere
        do:
          if: health > 0 and it not in nowhere
          then: {call: monster_acts(it)}
      - if: health <= 0
        then: {call: hero_dies}

procedures:
  # ---- What a world is most likely to replace
  monster_notices:
    takes: {who: location}
    do:
      if: lit
      then: {say: "{The who} {if who.plural}notice{else}notices{end} you."}

  monster_strikes:
    takes: {who: location}
    do:
      if: who.aim >= 100 or chance(who.aim)
      then:
        - set: health -= who.damage
        - if: health < 0
          then: {set: health = 0}
        - say: "{if lit}{The who}{else}Something{end} {who.attack} you, and your health is {health}."
      else: {say: "{if not lit}Something misses{elif who.plural}{The who} miss{else}{The who} misses{end} you."}

  monster_dies:
    takes: {who: location}
    do:
      if: sees(hero, who)
      then: {say: "{The who} {if who.plural}die{else}dies{end}."}

  hero_dies:
    do: {lose: Your wounds are too much for you.}

  # ---- Fighting
  wound:
    takes: {who: location, points: number}
    do:
      - set: who.health -= points
      - set: who.hostile = true
      - call: alarm(who)
      - if: who.health <= 0
        then:
          - call: monster_dies(who)
          - for: any in who
            do:
              if: location(it) == who and not it.fixed
              then:
                - move: it to location(who)
                - if: lit and sees(hero, who)
                  then: {say: "{The who} {if who.plural}leave{else}leaves{end} {a it} behind."}
          - move: who to nowhere

  # ---- A monster's turn
  alarm:
    takes: {who: location}
    do:
      - set: who.alert = who.patience + 1
      - if: who.home == nowhere
        then: {set: who.home = location(who)}

  monster_acts:
    takes: {who: location}
    do:
      - if: >-
          who.hostile and (distance(who, hero) <= who.notices or who.alert > 0 and distance(who, hero) <= 1)
          and sees(who, hero) and not (location(hero) is container and not location(hero).open)
        then:
          - if: who.alert == 0
            then: {call: monster_notices(who)}
            else: {call: monster_engages(who)}
          - call: alarm(who)
      - elif: who.hostile and who.alert > 1
        then:
          - set: who.alert -= 1
          - if: who.health <= who.flees_at
            then:
              if: who.map != nowhere
              then: {call: "monster_flees(who, location(who))"}
          - elif: who.chases
            then: {move: who toward hero}
      - else:
          - set: who.alert = 0
          - if: who.wanders
            then: {wander: who}
          - elif: who.home != nowhere
            then: {move: who toward who.home}

  monster_engages:
    takes: {who: location}
    do:
      - if: who.health <= who.flees_at
        then: {call: "monster_flees(who, location(who))"}
      - elif: distance(who, hero) <= 1
        then: {call: monster_strikes(who)}
      - elif: who.chases
        then: {move: who toward hero}

  # With no way out, it turns and fights.
  monster_flees:
    takes: {who: location, start: location}
    do:
      - if: who.map == nowhere
        then: {wander: who}
        else:
          - call: step_away(who, start, north)
          - call: step_away(who, start, east)
          - call: step_away(who, start, south)
          - call: step_away(who, start, west)
      - if: location(who) == start and distance(who, hero) <= 1
        then: {call: monster_strikes(who)}

  step_away:
    takes: {who: location, start: location, way: direction}
    do:
      if: location(who) == start and distance(beyond(who, way), hero) > distance(who, hero)
      then: {move: who way}

  # ---- A companion's turn
  companion_follows:
    takes: {who: location}
    do:
      - if: who.met and who.following and not present(who)
        then:
          - move: who toward hero
          # Stepping on a cell with an exit takes the hero two places in one turn.
          - move: who toward hero
          - if: present(who) and here.map == nowhere
            then: {aside: "{The who} {if who.plural}follow{else}follows{end} you."}
      - if: present(who)
        then: {set: who.met = true}

  companion_fights:
    takes: {who: location}
    do:
      - set: blow = who.damage
      - for: monster in anywhere
        do:
          if: blow > 0 and it.hostile and it.alert > 0 and distance(it, who) <= 1
          then:
            - say: "{The who} {who.attack} {the it}."
            - call: wound(it, blow)
            - set: blow = 0
      - set: blow = 0
