nose-lasers:
  name: Nose Lasers
  weapon: nose-lasers
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
air-burst-munitions:
  name: Air-Burst Munitions
  weapon: air-burst-cannons
  replaces: 78mm auto-cannons
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
command-destroid:
  name: Command Destroid
  pil: 1
  gn: 1
  leadership: 2
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d
repair-kit:
  name: Repair Kit
  abilities: [{moment: command, condition: [damaged], modifier: {repair: 1}}]
