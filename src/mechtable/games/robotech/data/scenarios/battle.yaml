game: robotech
title: The armada lands
summary: The overview's two 300-point armies. Fourteen UEDF mecha face twenty-eight Zentraedi.
map: standard
sides:
  - {name: Blue, force: uedf-sample}
  - {name: Red, force: zentraedi-sample}
