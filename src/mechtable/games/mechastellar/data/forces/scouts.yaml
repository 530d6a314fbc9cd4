name: Scouting party
summary: A Raider leads two Troopers.
units:
  - {unit: raider, name: Jackal, commander: true}
  - {unit: trooper, name: Fang}
  - {unit: trooper, name: Claw}
