# The bundled worlds, in the order of the title screen. It is here so that the menu need not load them.
kingdom: {title: The Kingdom of Frupal, blurb: Cross an island on a tight budget to find the royal diamonds.}
tower: {title: The Monster Tower, blurb: "Three floors, five swords, four monsters and one prize."}
cave: {title: The Lost River, blurb: Take a lantern and a pasty under the hill to find out who stopped the river.}
smugglers: {title: The Smugglers of Skerrow, blurb: "A dark lighthouse, a missing aunt, a turning tide and a goat."}
