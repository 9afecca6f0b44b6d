# Whole games of The Smugglers of Skerrow: the win, each way to lose, and the mistakes that must not be fatal.

format: 1
title: Games of The Smugglers of Skerrow
use: ../../worlds/smugglers.yaml

tests:
  the winning game, following the notes:
    ends: won
    play: |
      Find Hester and light the lamp!
      > notes
      talk to the landlady
      > read letter
      Bring a vest
      > n. n. n. w. w. w. w. n
      Jolly Pilchard
      > talk to landlady
      she keeps it on the goat
      > notes
      Buy some at the shop
      > s. e. e. e. e. e. e. e. e. n. n
      Penhale's Stores
      > buy biscuits
      > notes
      purple heather
      > s. s. w. w. w. w. n. n. n. n. n. n. n. n
      nose in your pocket
      > give biscuits to goat
      slip the brass key off his collar
      > notes
      Read Hester's logbook
      > s. s. w. w. w. w. w. w. w. w. n. w. w. w. w. n. w. w. w. w. n
      You unlock the green door
      > read logbook
      Burner STOLEN
      > up
      > light lamp
      There is nothing to light
      > notes
      Buy rum
      > down
      > s. e. e. e. e. s. e. e. e. e. s. e. e. e. e. e. e. e. e. s. s. s. s. s. s. w. w. w. w. n
      > buy rum
      > west
      > ask tolly about the stair
      "Rum."
      > give rum to tolly
      Turn the saint to face the sea
      > ask him about jory
      Grey Monk
      > notes
      search the wreck
      > e. s. e. e. e. e. e. e. e. e. e. e. e. e. e. e
      > wait for tide
      the eastern sands lie bare
      > e. e. e. e. e. s. s
      The Prudence lies tilted
      > open locker
      > take purse
      10 shillings
      > notes
      Buy the lantern
      > leave
      > n. n. w. w. w. w. w. w. w. w. w. w. w. n. n
      # There is just enough money for everything.
      > buy lantern
      > buy spyglass
      You buy the spyglass
      > notes
      lead the goat to the brambles
      > s. s. w. w. w. w. n. n. n. n. n. n. e. e. e. e. e. e. e. e
      > wait for tide
      > e. e. e. e. e. e. e. e. e. e. e. e. e
      a goat too full to follow you
      > e. e. e. e. e. n. n
      Ruined Priory
      > notes
      turn the saint
      > open tomb
      weighs a ton
      > turn the saint to face the sea
      steps going down
      > notes
      Light the lantern
      > down
      too dark
      > east
      no further without a light
      > light lantern
      boot prints
      > e. s
      Jory, the lookout
      > south
      not afraid of anything living
      > moan
      But he wears a habit
      > notes
      Wear the habit
      > n. w. u. e. open cupboard. wear habit. w. d. e. s
      colour of lard
      > moan
      You pick up the iron key
      > notes
      barred door
      > east
      hands you the bell's clapper
      > notes
      ring the bell at low water
      > w. s
      Do you accept?
      > no
      It runs in the family
      > take burner
      The pistol clicks
      > n. n. w. u. u
      Belfry
      > wait for tide
      > z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z. z
      The tide comes in
      > ring bell
      You stop your hand in time
      > wait for tide
      > ring bell
      hits the sand bar
      > notes
      Fetch the burner
      > d. d. e. s. s
      The lugger has gone
      > take burner
      > take coracle
      > notes
      top of the lighthouse
      > s. s
      # The coracle carries the hero through the turn of the tide.
      > w. w. w. w. w. n. n. n. n. n. w. w. w. w. w. w. w. w. w. w. w. w. w. w. w. w. w. w. w. w. w. w. w. w. w. w. w
      The tide comes in
      ! like a parcel
      > n. w. w. w. w. n. w. w. w. w. n. u
      Aunt Hester is polishing the glass
      > put burner in lamp
      You light it
      > notes
      Light the great lamp!
      > light lamp
      Did you bring a vest?

  taking the captain's bribe:
    ends: bribed
    play: |
      # The shortest way underground: shop, wreck, shop, goat, priory.
      > n. n. n. e. e. e. e. e. e. e. e. e. e
      > wait for tide
      > e. e. e. e. e. s. s
      > open locker. take purse. out
      > n. n. w. w. w. w. w. w. w. w. w. w. w. n. n
      > buy lantern. buy biscuits. out
      > s. w. w. w. w. n. n. n. n. n. n. n. n
      > feed goat
      > s. s. e. e. e. e. e. e. e. e
      > wait for tide
      > e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. n. n
      > e. open cupboard. wear habit. w. turn saint. light lantern. d. e. s
      Brandy Store
      > moan
      > south
      fifty guineas
      > accept
      accept once more
      > yes
      never can bring yourself to spend a penny

  the captain's question takes a number, and is put again:
    ends: playing
    play: |
      > n. n. n. e. e. e. e. e. e. e. e. e. e
      > wait for tide
      > e. e. e. e. e. s. s
      > open locker. take purse. out
      > n. n. w. w. w. w. w. w. w. w. w. w. w. n. n
      > talk to penhale
      spyglass
      > buy lantern. buy biscuits. out
      > s. w. w. w. w. n. n. n. n. n. n. n. n
      > feed goat
      > s. s. e. e. e. e. e. e. e. e
      > wait for tide
      > e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. n. n
      > e. open cupboard. wear habit. w. turn saint. light lantern. d. e. s
      > moan
      > south
      Do you accept?
      > 1
      It runs in the family
      > talk to quill
      Do you accept?
      > n
      Brandy Store

  a flame near the powder:
    ends: lost
    play: |
      # The shortest way underground: shop, wreck, shop, goat, priory.
      > n. n. n. e. e. e. e. e. e. e. e. e. e
      > wait for tide
      > e. e. e. e. e. s. s
      > open locker. take purse. out
      > n. n. w. w. w. w. w. w. w. w. w. w. w. n. n
      > buy lantern. buy biscuits. out
      > s. w. w. w. w. n. n. n. n. n. n. n. n
      > feed goat
      > s. s. e. e. e. e. e. e. e. e
      > wait for tide
      > e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. n. n
      > e. open cupboard. wear habit. w. turn saint. light lantern. d. e. s
      Brandy Store
      > read orders
      NO FLAME
      > light powder
      it will be the end of you
      > put lantern in powder barrel
      the brightest light on the coast

  lingering in the Gullet:
    ends: lost
    play: |
      > n. n. n. e. e. e. e. e. e. e. e. e. e
      > wait for tide
      > e. e. e. e. e. e. e. e. e. e. e. e. e. e. n. n
      do not linger
      > north
      bolted on the far side
      > wait for tide
      Not here!
      The water is round your knees
      > wait
      Get out now!
      > wait
      The sea walks into the Gullet

  the Gullet cannot be entered too late to be warned:
    ends: playing
    play: |
      > n. n. n. e. e. e. e. e. e. e. e. e. e
      > wait for tide
      > e. e. e. e. e. e. e. e. e. e. e. e. e. e. n
      > z. z
      > north
      The sea is pouring into the cave
      ! do not linger
      > z. z. z
      ! The sea walks into the Gullet

  the tide washes a dawdler ashore:
    ends: playing
    play: |
      > n. n. n. e. e. e. e. e. e. e. e. e. e
      > wait for tide
      > east
      > z. z. z. z. z. z. z. z. z. z. z. z. z
      six steps to reach dry land
      > z. z. z. z. z. z
      leaves you on the village beach
      > east
      > east
      It is high water

  the brambles and the lighthouse both need the goat:
    ends: playing
    play: |
      > n. n. n. n. n. n. n. n. n. w. w. w. w. w. w. w. w. n. w. w. w. w. n. w. w. w. w. n
      The lighthouse is locked
      > s. e. e. e. e. s. e. e. e. e. s. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e
      > wait for tide
      > e. e. e. e. e. e. e. e. e. e. e. e. e
      It would need a goat

  nothing that is needed can be wasted:
    ends: playing
    play: |
      > n. n. n. w. w. w. w. n
      > buy rum
      > drink rum
      You need a clear head
      > drop rum
      You had better hold on to
      > s. e. e. e. e. e. e. e. e. n. n
      > buy biscuits
      > eat biscuits
      You value your teeth
      > buy lantern
      there's money in the wreck
      > inventory
      rum
      biscuits

  a newcomer's own words, and journeys in place of steps:
    ends: won
    play: |
      > n. n. n
      > go to the inn
      > look out of the window
      like a snuffed candle
      > sit by the fire
      Not while the light is out
      > buy some rum. w. give tolly the rum. leave
      Jolly Pilchard
      > leave the inn
      > go to the shop
      > again
      > buy ginger biscuits
      > look through the spyglass
      four shillings
      > leave
      > pet the goat
      bring biscuits into the heather
      > call the goat
      Only a gull
      > go to the goat
      nose in your pocket
      > give him a biscuit
      > pet bishop
      tries a button
      # The rhyme is known, but the key is still for something.
      > notes
      Read Hester's logbook
      > s. s. w. w. w. w. w. w. w. w. w. n. w. w. w. w. n. w. w. w. w
      > unlock the door
      Walk into the green door
      > north
      > drink tea
      so would your stomach
      > climb the stairs
      > fix the lamp
      an empty socket
      > leave. leave
      > e. e. e. e. s. e. e. e. e. s. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. s. s. s. s. s. s. e. e. e
      > wait for low tide
      the eastern sands lie bare
      > e. e. e. e. e. s. s
      > search the wreck
      you see a purse
      > take all. leave
      > n. n. w. w. w. w. w. w. w. w. w. w. w. n. n
      > buy the storm lantern. buy spyglass
      > look through spyglass
      It works by being carried
      > exit. e. e. e. n. n. n. n. n. e. tide
      > e. e. e. e. e. e. e. e. e. e. e. e. e
      > go to the priory
      > turn the saint to face the sea. e. open cupboard. take all. leave. light lantern. go down the steps
      > follow the boot prints
      singing a hymn
      > listen
      The hymn wobbles
      > s
      > free hester
      puts you back
      > put on the habit. moan
      > north
      ! singing
      > listen
      Under everything else
      > south
      > free hester
      hands you the bell's clapper
      > hug hester
      Afterwards
      > leave. s
      > no thanks
      It runs in the family
      > n. n. w. u. u. tide. toll the bell
      > d. d. e. s. s. take burner
      > z. z. z. z. z. z. z. z. z. z. z. z. z. z
      > south
      Take the coracle, or wait
      > take coracle
      > paddle south
      spits you out with the coracle on top
      > go to the lighthouse
      > again
      > again
      > up
      > fix the lamp
      You light it
      > light the lamp
      Did you bring a vest?
