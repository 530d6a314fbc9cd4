game: mechastellar
title: The frozen pass
summary: Ten units a side, from tanks to a kaiju. A long evening.
map: pass
sides:
  - {name: Blue, force: grand-army}
  - {name: Red, force: horde}
