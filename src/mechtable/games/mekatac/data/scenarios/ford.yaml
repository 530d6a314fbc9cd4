game: mekatac
title: The frozen ford
summary: A Colossus and its escort force a river that two Bastions hold.
map: frozen-ford
sides:
  - {name: Blue, force: wrecking-crew}
  - {name: Red, force: garrison}
