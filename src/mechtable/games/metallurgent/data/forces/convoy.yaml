name: Convoy
summary: Three haulers and two Anvils to see them through.
platoons:
  - {name: Haulers, units: [hauler, hauler, hauler], key: true}
  - {units: [sentinel]}
  - {units: [journeyman]}
