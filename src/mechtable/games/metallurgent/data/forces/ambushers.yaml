name: Ambushers
summary: A sniper, walkers and missile teams.
platoons:
  - {units: [needle]}
  - {name: Walkers, units: [gp, gp]}
  - {name: Pickets, units: [infantry, infantry]}
