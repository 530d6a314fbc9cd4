game: mechastellar
title: Kaiju at the harbour
summary: On squares, a Super Robot and the city guard hold off two monsters.
map: harbour
options: {board: squares}
sides:
  - {name: Blue, force: city-guard}
  - {name: Red, force: brood}
