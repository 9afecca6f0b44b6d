# Whole games of the Kingdom, one for each way into the castle. Each also acts on the answer to a riddle.

format: 1
title: Games of the Kingdom
use: ../../worlds/kingdom.yaml

tests:
  the key, by the pass that the honest sister names:
    ends: won
    play: |
      > e
      15 east
      > e. e. e. e. e. e. e. e. e. e. buy ham. e. e. e. e. e
      38 from the western border
      > e. n. n. n. n. n. n. n. n. n. n. buy berries. e. e. e. e. e. e. n. e. e. e. e. n. n. n. w. buy ham. e. s
      > s. s. e. e. e. buy kipper. e. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n
      Any one of these
      > e. n. n. n. n. n. buy stew. n. n. n. w. w. w. w. n. buy berries. w. w. n. w. w. n. w. w. w. w. w. w. w. buy ham
      > w. s. w. w. w. w. w. w. n. n. w. n. n. w. n. n. n. n. buy ham. n. n. n. n. n. n. w. n. n. n. n
      > n. n. n. n. n. n. buy cheese. n. w. w. n. n. n. n. n. n. n. n. n. n
      > buy key
      > e. s. s. e. e. e. buy stew. s. s. s. buy cheese. e. e. e. e. e. n. buy berries. e. n. n. e. e. e. e. e. e. buy mushrooms. n. n
      > e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. s. buy stew. e. e. e. e
      The south pass is clear
      > s. s. s. s. s. s. buy ham. s. e. e. e
      > e. e. e. e. e. e. e. e. e
      ! You clear
      > e. e. n. n. n. e. e. e. n. n. e. e. e. e. n. n. e. buy mushrooms. e. n. n. n. n. n. buy kipper. n. n. n. e. e
      > e
      > unlock door with key
      Nine bolts
      > e. e. s. s. buy stew. e. e. e. e. s. s. s. e. e. e. e. e. e. e. e. e. e. s. s. e. e. e. e
      one zillion zillion whiffles
      the bells of St Latch
      whether you happened to see a crown

  the sword, with the sceptre from the barrow that no stone names:
    ends: won
    play: |
      > e
      15 east
      > e. e. e. e. e. e. e. e. e. e. buy ham. e. e. e. e. e
      38 from the western border
      > e. n. n. n. n. n. n. n. n. n. n. buy berries. e. e. e. e. e. e. n. e. e. e. e. n. n. n. w. buy ham. e. s
      > s. s. e. e. e. buy kipper. e. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n
      Any one of these
      > e. e. buy ham. e. e. e. e. n. n. n
      > buy powder keg
      > s. s. s. e. e. e. buy stew. e. e. e. e. e. e. e. e. buy kipper. e. e. e. e. e. e. e. s. s. s. s. buy kipper. e. e
      > e. e. e. e. n. e. e
      > s
      What will you use
      > bare hands
      > s. s. s
      sceptre
      > n. n. n. n. e. e. e. e. e. e. e. e. e. e. e. e. e. e. s. s. s. s. s. s. s. s. s. s. s. s
      > w. w. buy stew. e. e. e. e. e. e
      > clear rockfall with keg
      for 6 energy
      > s. s. s
      > buy sword
      > s. w. w. buy stew. e. e. e. e. buy ham. n. n. n. w. w. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n
      > n. n. n. n. n. buy kipper. n. n. n. n. n. n. n. n. n
      > buy hamper
      > n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. w. n
      > attack dragon with sword
      a smoke ring
      ! out of your way
      > n. n. n. n. n. e. buy stew. e. e. n. e. e. e. e
      all Cinders
      one of his three regalia

  the ship, paid for with treasure, and all three regalia:
    ends: won
    play: |
      > e
      15 east
      > e. e. e. e. e. e. e. e. e. e. buy ham. e. e. e. e. e
      38 from the western border
      > e. n. n. n. n. n. n. n. n. n. n. buy berries. e. e. e. e. e. e. n. e. e. e. e. n. n. n. w. buy ham. e. s
      > s. s. e. e. e. buy kipper. e. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n
      Any one of these
      > e. s. s. s. s. buy stew. e. s. s. s. s. s. s. e. e. e. e. e. e. buy turnip. e. e. e. e. e. e. buy ham. s
      through the east gate
      > s. s. e. buy ham. s. s. w. s. buy ham. w. w
      crown
      > e. e. s. s. buy ham. n. n. n. e. n. n. w. n. n. e. e. e. e. buy turnip. e. s. s. s. s. s. s. s. s. s. w
      > w. w. s. s. s. s. s. buy turnip. s. s. s. s. s. s. s. w. w. w. n. n. n. buy kipper. e
      > buy file
      > s. w. s. s. s. e. e. e. e. s. s. s
      > buy ship
      > e. e. e. e. e. e. s. s. s. s. s. s. s. s. s. s. s
      orb
      > e. s. buy kipper. s. s. e. e. e. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. w. w. w. n
      > n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. n. w. w. n. n. n. e. e. e. e. n. n. n. n. n
      > buy kipper. n. n. n. n. e. e. e. e. e. e. s. s. s. s. n. n. n. n. n. w. w. w. w. w. w. w. w. w. w
      > n. n. n. n. n. n. n. e. e. e. n. n. n. n. n. n. n. n. n. n. n. n. n. e. e. e. n. n. n. n
      > n. n. n. n. e. e. e. e. e. n. n. n. e. n. n. n. e. e. e. e. e. e. n. n. n. n. n. n
      > clear grating with file
      duck pond
      > n. n. n. n. n. n. e. e. e. e. e. e. e. e. e. e. s. buy stew. e. e. n. e. e. e. e
      the ducks step aboard
      Your first law

  the purse alone does not buy the ship:
    ends: playing
    play: |
      > e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e
      > e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. e. s. s. s. s
      > buy ship
      1100
      ! You buy
