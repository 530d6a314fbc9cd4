kestrel:
  name: Kestrel
  art: kestrel
  size: 3
  equipment: [wings]
  weapons: [laser-cannon]
  origin: house
firefly:
  name: Firefly
  art: firefly
  size: 4
  equipment: [jump-jets]
  weapons: [medium-flamethrower, plasma-gun]
  origin: house
jackal:
  name: Jackal
  art: jackal
  size: 5
  equipment: [four-legs]
  weapons: [plasma-projector, {weapon: chain-gun, ammo: AI}, {weapon: small-missile, ammo: HE}]
  origin: house
lancer:
  name: Lancer
  art: lancer
  size: 7
  equipment: [jump-jets, melee-weapon]
  weapons: [{weapon: rail-gun, ammo: AP}, {weapon: medium-missile, ammo: AI}, laser-gun]
  origin: house
bastion:
  name: Bastion
  art: bastion
  size: 10
  equipment: [targeter, armor]
  weapons: [{weapon: siege-gun, ammo: AP}, {weapon: medium-mortar, ammo: HE}, laser-cannon]
  origin: house
colossus:
  name: Colossus
  art: colossus
  size: 11
  equipment: [melee-weapon, armor]
  weapons:
    - particle-accelerator
    - {weapon: rail-cannon, ammo: AI}
    - {weapon: x-large-missile, ammo: HE}
    - {weapon: large-missile, ammo: AP}
    - {weapon: chain-gun, ammo: AP}
  origin: house
