game: robotech
title: Defence force exercise
summary: Four Valkyries and four Tomahawks a side, on an even field.
map: standard
sides:
  - {name: Blue, force: uedf-line}
  - {name: Red, force: uedf-line}
