# What the worlds that `frupal import` writes have in common. Their hero speaks as "I".
describe: always

things:
  fixture: {article: none, fixed: true}
  portable: {article: none}
  valuable: {article: none}

# A game's own words for these take a turn, and then `try` them.
verbs:
  look: {free: true}
  inventory: {free: true}

messages:
  room_contents: "{if list}I can see: {list}.{end}"
  inventory: "{if list}I'm carrying: {list}.{else}I'm carrying nothing.{end}"
  list_separator: " - "
  list_last_separator: " - "
  no_exit: "I can't go that way."
  nothing_happens: "I don't understand that."
  unknown_verb: 'I don''t know the verb "{word}". Type "commands" for those that I know.'
