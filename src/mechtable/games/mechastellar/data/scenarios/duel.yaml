game: mechastellar
title: Duel of aces
summary: Two Elites a side, with Challenges, Battle Damage and Called Shots.
map: arena
options: {home_depth: 8, called_shots: true}
sides:
  - {name: Blue, force: white-comet}
  - {name: Red, force: night-blades}
