game: mechastellar
title: Battle of the belt
summary: Two Carriers launch their wings among the asteroids.
map: belt
options: {environment: space}
sides:
  - {name: Blue, force: task-force}
  - {name: Red, force: corsairs}
