# The book prints almost no whole weapon, so these are house-made unless marked. Each `source`
# says which figures come from its examples.
machine-gun:
  name: Machine gun
  dice: 10
  range: 24
  rapid_fire: {range: 12, dice: 1}
  damage: 200
  support_attack: 12
  source: Dice, range, damage and Support are the book's.
beam-rifle:
  name: Beam rifle
  category: energy
  dice: 6
  range: 24
  rapid_fire: {range: 16, dice: 1}
  damage: 300
  pen: 6
  source: All but PEN are the book's.
sniper-rifle:
  name: Sniper rifle
  category: energy
  dice: 7
  range: 40
  rapid_fire: {range: 16, dice: -3}
  damage: 300
  pen: 7
  source: Dice and the Rapid Fire loss are the book's.
cannon:
  name: Cannon
  dice: 5
  range: 32
  damage: 500
  pen: 3
  tags: [indirect]
  source: Damage is the book's.
missile-pod:
  name: Missile pod
  category: explosive
  dice: 8
  range: 24
  damage: 300
  uses: 2
  support_attack: 16
  source: Damage, uses and Support are the book's.
point-laser:
  name: Point laser
  category: energy
  dice: 8
  range: 20
  damage: 150
  pen: 4
  support_defence: 12
  tags: [anti-air, all-round]
head-guns:
  name: Head guns
  dice: 5
  range: 8
  damage: 100
  uses: 1
  tags: [free-action]
death-ray:
  name: Death ray
  category: energy
  dice: 6
  range: 36
  damage: 400
  pen: 6
  area: line
  cost: 1
  source: Dice, range and area are the book's.
shock-wave:
  name: Shock wave
  dice: 6
  range: 8
  damage: 300
  pen: 5
  effect: push
  area: circle
  cost: 1
drones:
  name: Drones
  category: energy
  dice: 6
  range: 24
  damage: 200
  pen: 5
  tags: [remote]
rocket-fist:
  name: Rocket fist
  dice: 6
  range: 16
  damage: 400
  pen: 5
  effect: push
  upgrade_pen: 2
grapple:
  name: Grapple
  dice: 6
  range: 12
  damage: 100
  pen: 6
  effect: push
  tags: [grapple]
ship-battery:
  name: Ship battery
  category: energy
  dice: 7
  range: 40
  rapid_fire: {range: 16, dice: -2}
  damage: 400
  pen: 6
  tags: [all-round]
beam-saber:
  name: Beam saber
  melee: true
  category: energy
  dice: 7
  damage: 400
  pen: 7
  source: Dice and PEN are the book's.
heat-sword:
  name: Heat sword
  melee: true
  dice: 7
  damage: 500
  pen: 5
  finisher: 1
  origin: rulebook
great-sword:
  name: Great sword
  melee: true
  dice: 6
  damage: 600
  pen: 6
  finisher: 2
spear:
  name: Spear
  melee: true
  dice: 6
  damage: 400
  pen: 4
  melee_defence: 1
  counter: 1
arc-whip:
  name: Arc whip
  melee: true
  category: energy
  dice: 6
  range: 8
  damage: 200
  pen: 5
  effect: stun
  source: Reach and Stun are the book's.
claws:
  name: Claws
  melee: true
  dice: 6
  damage: 500
  pen: 5
  effect: push
  tags: [close-combat]
drill-ram:
  name: Drill ram
  melee: true
  dice: 7
  hits: 1
  damage: 500
  pen: 5
  effect: push
  cost: 1
  tags: [crash]
autocannon:
  name: Autocannon
  dice: 9
  range: 24
  rapid_fire: {range: 12, hits: 1}
  damage: 200
  source: Dice, damage and the Rapid Fire Hit are those of the book's shooting example.
rocket-battery:
  name: Rocket battery
  category: explosive
  dice: 8
  range: 36
  damage: 300
  uses: 3
  tags: [indirect]
mine-thrower:
  name: Mine thrower
  category: explosive
  dice: 6
  range: 8
  rapid_fire: {range: 4, dice: 1}
  damage: 300
  pen: 3
  area: circle
  cost: 1
  tags: [all-round]
interceptors:
  name: Interceptors
  category: explosive
  dice: 6
  range: 24
  damage: 200
  uses: 2
  support_defence: 12
  tags: [anti-air, all-round]
