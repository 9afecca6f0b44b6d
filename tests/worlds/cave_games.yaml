# Whole games of The Lost River. Commands joined by full stops only get the hero into position.
format: 1
title: The Lost River, played through
use: ../../worlds/cave.yaml

tests:
  a perfect game:
    ends: won
    play: |
      > east
      > northeast
      > east
      > read logbook
      that jackdaw had it
      > open locker
      > take lantern
      a kerosene lantern: Taken.
      > west
      > southeast
      You see:
      a coil of rope
      > take rope
      > take hammer
      a small rock hammer: Taken.
      > open caddy
      > take teaspoon
      > northwest
      > up
      > take key
      The jackdaw raps your knuckles.
      > give teaspoon to jackdaw
      kicks the iron key across to you
      > down
      > north
      > unlock gate with key
      > light lantern
      > north
      Adit
      > north
      > west
      > read rhyme
      put your own light aside
      > east
      > east
      > search wagon
      a silver ingot: Taken.
      > northeast
      > hit vein with hammer
      a violet crystal: Taken.
      > southwest
      > west
      > north
      > down
      there is nothing to climb down
      > tie rope to beam
      > down
      > west
      > west
      The stone curtain is in the way
      > break curtain
      There is a way west.
      > west
      > north
      ! northeast
      > turn off lantern
      a low crawl to the northeast
      > light lantern
      > northeast
      > east
      > north
      What do we do at doors?
      > knock on door
      The little door swings open.
      > north
      > give pasty to knocker
      bronze crank
      > south
      > west
      > southwest
      > south
      > southwest
      > enter punt
      on the dry gravel
      > south
      > take ring
      a gold ring: Taken.
      > north
      > north
      > turn windlass
      three weeks of river
      > south
      > south
      The river is using it.
      > score
      You have scored 100 out of 100.
      > enter punt
      name a beer after you

  a game without treasure, in other words:
    ends: won
    play: |
      > e. ne. e. open locker. take lantern. w. se. open caddy. take all
      > nw. u. give spoon to jackdaw. d. n. light lantern. n
      > n. n
      > use rope
      > climb rope
      Foot of the Shaft
      > climb up the rope
      Head of the Shaft
      > go down the rope
      Foot of the Shaft
      > w
      > use hammer on curtain
      There is a way west.
      > w. n. extinguish lamp. light lamp. ne. e. knock. n
      > offer the knocker the pasty
      > s. w. sw. s. sw. n
      > put crank on windlass
      > s
      > get in the boat
      You scored 70 out of 100

  walking in the dark is fatal, after a warning:
    ends: lost
    play: |
      > e. ne. se. open caddy. take spoon. nw. u. give spoon to jackdaw. d
      > n
      > n
      Darkness
      to go on blind would be the end of you
      > n
      You will not be so lucky twice.
      > s
      Mouth of the Mine
      > n
      > n
      It is later named after you.

  jumping down the shaft is fatal:
    ends: lost
    play: |
      > e. ne. e. open locker. take lantern. w. se. open caddy. take all
      > nw. u. give spoon to jackdaw. d. n. light lantern. n
      > n. n
      > jump
      stay as you are
      > jump down the shaft
      much the quickest way down

  the lantern warns three times, and running dry leads back to the oil:
    ends: playing
    play: |
      > e. ne. e. open locker. take lantern. w. se. open caddy. take all
      > nw. u. give spoon to jackdaw. d. n. light lantern. n
      > z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z
      > z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z
      > z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z
      > z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z
      > z
      down to a third
      > z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z
      > z
      time to go back for oil
      > z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z
      > z
      only moments left
      > z. z. z. z
      > z
      The lantern goes out.
      cost you 5 points
      Lamp Room
      > light lantern
      The wick is dry.
      > w. n
      > n
      takes hold of your sleeve
      ! cost you
      > fill lantern
      > light lantern
      > w. n
      > n
      Adit
      > score
      You have scored 5 out of 100.

  nothing that is needed can be lost:
    ends: playing
    play: |
      > e. ne. e. open locker. take lantern. w. se. open caddy. take all
      > nw. u. give spoon to jackdaw. d. n. light lantern. n
      > lock gate
      leave it unlocked
      > eat pasty
      face the baker
      > drop lantern
      ever puts it down
      > drop all
      > inventory
      a kerosene lantern
      ! pasty

  doorways can be entered by name:
    play: |
      > go to the bakehouse
      Bakehouse
      > leave
      Tamble Bridge
      ! dropped
      > e. ne
      > enter smithy
      Smithy
      > out
      > climb ladder
      Top of the Winding Tower

  things in a list are kept apart:
    play: |
      > e. ne. se. take all
      > inventory
      a coil of rope
      a small rock hammer
      ! , a
      ! pastya
      ! ropea
      ! hammera

  a treasure scores only once:
    ends: playing
    play: |
      > e. ne. e. open locker. take lantern. w. se. open caddy. take all
      > nw. u. give spoon to jackdaw. d. n. light lantern. n
      > n. e
      > search wagon
      worth 10 points
      > drop ingot
      a silver ingot: dropped.
      > take ingot
      ! worth 10 points
      > score
      You have scored 20 out of 100.

  the curtain needs the hammer:
    ends: playing
    play: |
      > e. ne. e. open locker. take lantern. w. se. open caddy. take all
      > nw. u. give spoon to jackdaw. d. n. light lantern. n
      > drop hammer. n. n. tie rope. d. w
      > break curtain
      It is a job for a hammer.
      > west
      The stone curtain is in the way

  the windlass needs the crank:
    ends: playing
    play: |
      > e. ne. e. open locker. take lantern. w. se. open caddy. take all
      > nw. u. give spoon to jackdaw. d. n. light lantern. n
      > n. n. tie rope. d. w. break curtain. w. sw. n
      > turn windlass
      It needs its crank.
      > read plate
      BEYOND THE GLOW-WORMS

  thoughts follow the game:
    ends: playing
    play: |
      > think
      You will need a light.
      > think
      in the locker
      > e. ne. e. open locker. take lantern. w. se. open caddy. take all
      > nw. u. give spoon to jackdaw. d. n. light lantern. n
      > think
      a shaft with a beam over it
