game: mechastellar
title: Mirror match
summary: The same five units on each side of a symmetric field.
map: crossroads
sides:
  - {name: Blue, force: line}
  - {name: Red, force: line}
