game: mechastellar
title: Delta landing
summary: On hexes, amphibious Raiders storm a river line.
map: delta
options: {board: hexes}
sides:
  - {name: Blue, force: river-watch}
  - {name: Red, force: marines}
