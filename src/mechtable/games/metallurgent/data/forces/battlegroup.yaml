name: Battlegroup
summary: Tanks, walkers and a gunship, with more armour in reserve.
platoons:
  - {name: Armour, units: [tank, tank, tank, flak]}
  - {name: Walkers, units: [sp, gp, gp]}
  - {name: Air, units: [helicopter]}
  - {name: Reserve, units: [tank, tank, carrier], arrives: 3}
