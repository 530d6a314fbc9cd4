game: mechastellar
title: Siege trains
summary: The same heavy armour on each side, with rams, rockets and warships that keep to the ground.
map: crossroads
options: {trait_damage: true}
sides:
  - {name: Blue, force: siege-train}
  - {name: Red, force: siege-train}
