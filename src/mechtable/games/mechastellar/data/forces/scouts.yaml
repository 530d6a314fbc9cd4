name: Scouting party
summary: A Battle-Tested Raider leads two Troopers.
units:
  - {unit: raider, name: Jackal, tier: battle-tested, commander: true}
  - {unit: trooper, name: Fang}
  - {unit: trooper, name: Claw}
