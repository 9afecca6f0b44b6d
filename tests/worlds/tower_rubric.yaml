# Each rule of the Monster Tower, one test apiece. Commands joined by full stops only get the hero into position.
format: 1
title: The Monster Tower, rule by rule
use: ../../worlds/tower.yaml

tests:
  # ---- Floors and movement
  the game has three floors, each of five rooms or more:
    play: |
      > right. grab. right
      Turret
      > up
      Landing
      > up
      There are no stairs going up here.
      > left. grab. left. fight. left. left
      Throne Room
      > right. right. right. right. down. left. left. left. grab. left. left. fight. left
      Cellar Door
      > down
      Undercroft
      > down
      There are no stairs going down here.
      > right. right. right. fight. right. right
      Crypt

  the player starts in the same room, with nothing:
    seed: 7
    play: |
      Entrance Hall
      You see nothing.
      > inventory
      You are carrying nothing.

  the player can move left or right, but not beyond the rooms:
    ends: playing
    play: |
      > right
      Cloakroom
      > right
      Turret
      > right
      There is no room to the right.
      > left. left. left. grab. left. left. fight. left
      Cellar Door
      > left
      There is no room to the left.
      You see stairs going down.

  the player can go up or down only at the right staircase:
    play: |
      > up
      There are no stairs going up here.
      > down
      There are no stairs going down here.
      > right. right
      > down
      There are no stairs going down here.
      > up
      Landing

  a staircase leads to one going the other way:
    play: |
      > right. right
      > up
      You see stairs going down.
      > down
      You see stairs going up.
      > left. grab. left. left. left. left. fight. left
      > down
      You see stairs going up.
      > up
      You see stairs going down.

  # ---- Replies
  the contents of the room follow every command:
    play: |
      > left
      You see a sword.
      > up
      You see a sword.
      > help
      You see a sword.
      > inventory
      You see a sword.
      > dance
      You see a sword.
      > grab
      You see nothing.

  an invalid command is reported:
    ends: playing
    play: |
      > frobnicate
      "frobnicate" is not a command.

  help lists all the commands:
    play: |
      > help
      left
      right
      up
      down
      grab
      fight
      back
      drop
      inventory
      look
      help
      quit

  # ---- Items
  grab adds an item to the player's items, and takes it from the room:
    play: |
      > left
      > grab
      You picked up the sword.
      You see nothing.
      > inventory
      You are carrying a sword.
      > right
      > left
      You see nothing.

  the player can hold only three items, and a fourth stays in the room:
    play: |
      > right. grab. right. up. left. grab. right. down. left. left. left. grab
      > left. left. fight. left. down. right. grab. right
      > inventory
      3 swords
      > grab
      You can't carry more than 3 items
      You see a sword.
      > inventory
      3 swords

  monsters and stairs cannot be grabbed:
    ends: playing
    play: |
      > right. right
      > grab
      You see stairs going up.
      > grab stairs
      The tower needs those.
      > up. left. left
      > grab
      You see a monster.
      > grab monster
      You decide against it.
      > inventory
      You are carrying nothing.

  # ---- Monsters
  a monster disappears if the player has a sword:
    ends: playing
    play: |
      > left. grab. left. left
      > fight
      You defeated the monster!
      You see nothing.
      > left
      > right
      You see nothing.

  a monster defeats a player who has no sword:
    ends: lost
    play: |
      > right. right. up. left. left
      > fight
      You have no sword

  a sword on the floor is no help:
    ends: lost
    play: |
      > left. grab. left. left. drop sword
      > fight
      You have no sword

  a sword can be used only once, and then it disappears:
    ends: lost
    play: |
      > left. grab. left. left. fight
      > inventory
      You are carrying nothing.
      You see nothing.
      > left. down. right. right. right
      > fight
      You have no sword

  a fight uses only one sword:
    play: |
      > right. grab. left. left. grab. left. left. fight
      > inventory
      You are carrying a sword.

  fighting an empty room costs nothing:
    ends: playing
    play: |
      > left. grab
      > fight
      nothing here that you can fight
      > inventory
      You are carrying a sword.

  the player can leave a monster the way they came:
    ends: playing
    play: |
      > left. left. left
      > right
      Portrait Gallery
      > left
      > up
      There are no stairs going up here.
      > back
      Portrait Gallery

  walking past a monster is fatal, even with a sword:
    ends: lost
    play: |
      > left. grab. left. left. fight. left. down. right. grab. right. right
      > right
      You try to slip past the monster.

  # ---- The boss and the prize
  the boss defeats a player with neither sword nor stones:
    ends: lost
    play: |
      > right. grab. right. up. left. left. fight. left. left
      > fight
      With no sword and no magic stones

  the boss defeats a player with only a sword:
    ends: lost
    play: |
      > right. grab. right. up. left. grab. left. fight. left. left
      > fight
      Without the magic stones

  the boss defeats a player with only the stones:
    ends: lost
    play: |
      > left. grab. left. left. fight. left. down. right. grab. right. right. fight. right. right. grab
      > left. left. left. left. left. up. right. right. right. right. right. right
      > up. left. grab. left. fight. left. left
      > fight
      you have no sword

  the prize is blocked by the boss:
    ends: lost
    play: |
      > right. grab. right. up. left. left. fight. left
      > left
      You see a boss monster.
      > left
      You try to slip past the boss monster.

  four swords and the stones beat three monsters and the boss, and grabbing the prize wins:
    ends: won
    play: |
      > left
      > grab
      You picked up the sword.
      > left. left
      > fight
      You defeated the monster!
      > left. down. right
      > grab
      You picked up the sword.
      > right
      > grab
      You picked up the sword.
      > right
      > fight
      You defeated the monster!
      > right
      > right
      You see some magic stones.
      > grab
      You picked up the magic stones.
      You see nothing.
      > left. left. left. left. left. up. right. right. right. right. right. right. up. left
      > grab
      You picked up the sword.
      > left
      > fight
      You defeated the monster!
      > left. left
      > fight
      You defeated the boss monster!
      You see nothing.
      > inventory
      You are carrying nothing.
      > left
      You see a prize.
      ! You won
      > grab
      You picked up the prize.
      You won

  # ---- Extras
  inventory shows what is carried:
    play: |
      > inventory
      You are carrying nothing.
      > left. grab. right. right. grab
      > inventory
      You are carrying 2 swords.

  cardinal directions work too:
    play: |
      > west
      Armoury
      > e
      Entrance Hall
      > north
      The rooms run only left (west) and right (east).

  a room has a long description the first time, and a short one after that:
    play: |
      > left
      The racks here were built for a hundred weapons.
      ! Long racks and a short notice.
      > right
      > left
      Long racks and a short notice.
      ! The racks here were built for a hundred weapons.
