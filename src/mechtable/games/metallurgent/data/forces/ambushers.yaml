name: Ambushers
summary: A sniper, walkers, tanks and missile teams.
platoons:
  - {units: [needle]}
  - {name: Walkers, units: [gp, gp]}
  - {name: Armour, units: [tank, tank]}
  - {name: Pickets, units: [infantry, infantry]}
