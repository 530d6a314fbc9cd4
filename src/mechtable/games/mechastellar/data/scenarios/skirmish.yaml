game: mechastellar
title: Running fight
summary: The squads start scattered over the field, by alternate deployment.
map: crossroads
options: {deployment: alternate}
sides:
  - {name: Blue, force: line}
  - {name: Red, force: marines}
