# The overview prices no upgrade: those prices are from prices/SquadronBuilder e9ecfa5.
valkyrie-squadron:
  name: Valkyrie Squadron
  faction: uedf
  type: core
  family: Valkyrie
  cost: 80
  mecha: [{unit: vf-1j}, {unit: vf-1a, count: 3}]
  built_in: [{upgrade: nose-lasers, cost: 5}]
  origin: rulebook
armored-destroid-squadron:
  name: Armored Destroid Squadron
  faction: uedf
  type: core
  family: Destroid
  cost: 80
  mecha: [{unit: tomahawk, count: 4}]
  origin: rulebook
valkyrie-squad:
  name: Valkyrie Squad
  faction: uedf
  type: support
  family: Valkyrie
  cost: 40
  mecha: [{unit: vf-1a, count: 2}]
  built_in: [{upgrade: nose-lasers, cost: 2}]
  origin: rulebook
vef-1:
  name: VEF-1
  faction: uedf
  type: support
  family: Valkyrie
  cost: 30
  mecha: [{unit: vef-1}]
  built_in: [{upgrade: nose-lasers, cost: 1}]
  origin: rulebook
phalanx-destroid-squad:
  name: Phalanx Destroid Squad
  faction: uedf
  type: support
  family: Destroid
  cost: 40
  mecha: [{unit: phalanx, count: 2}]
  origin: rulebook
defender-destroid-squad:
  name: Defender Destroid Squad
  faction: uedf
  type: support
  family: Destroid
  cost: 20
  mecha: [{unit: defender, count: 2}]
  built_in: [{upgrade: air-burst-munitions, cost: 5}]
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
repair-kit:
  name: Repair Kit
  faction: uedf
  type: support
  cost: 5
  grants: repair-kit
vf-1s:
  name: VF-1S
  faction: uedf
  type: special
  family: Valkyrie
  cost: 30
  mecha: [{unit: vf-1s}]
  built_in: [{upgrade: nose-lasers, cost: 1}]
  origin: rulebook
command-destroid:
  name: Command Destroid
  faction: uedf
  type: special
  family: Destroid
  cost: 10
  grants: command-destroid
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
regult-attrition-squadron:
  name: Regult Attrition Squadron
  faction: zentraedi
  type: core
  family: Regult
  cost: 80
  mecha: [{unit: regult, count: 12}]
  origin: rulebook
regult-recon-squadron:
  name: Regult Recon Squadron
  faction: zentraedi
  type: core
  family: Regult
  cost: 80
  mecha: [{unit: quel-regult}, {unit: regult, count: 6}, {unit: glaug}]
  origin: rulebook
regult-artillery-squadron:
  name: Regult Artillery Squadron
  faction: zentraedi
  type: core
  family: Regult
  cost: 90
  mecha: [{unit: gluuhaug-regult, count: 4}, {unit: serauhaug-regult, count: 2}]
  origin: rulebook
glaug:
  name: Glaug
  faction: zentraedi
  type: special
  family: Regult
  cost: 25
  mecha: [{unit: glaug}]
  sole: true
  origin: rulebook
