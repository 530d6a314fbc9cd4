name: Battlegroup
summary: An ace with tanks, walkers and a gunship, and more in reserve.
platoons:
  - {name: Armour, units: [tank, tank, tank, flak]}
  - {name: Walkers, units: [elite-sp, gp, gp]}
  - {name: Air, units: [helicopter]}
  - {name: Ace, units: [sentinel]}
  - {name: Reserve, units: [tank, tank], arrives: 2}
