# The book has no unit profiles: all of these are house-made, on the scale of its examples.
tank:
  name: Tank
  type: vehicle
  role: firepower
  art: tank
  frame: 1
  performance: 3
  vp: 2
  hp: 800
  move: 4
  sensors: 12
  shooting: 2
  melee: 0
  evade: 6d10
  melee_defence: 4d10
  weapons: [cannon]
jet:
  name: Jet
  type: vehicle
  role: interceptor
  art: jet
  frame: 1
  performance: 3
  vp: 8
  hp: 800
  move: 12
  sensors: 16
  shooting: 2
  melee: 0
  evade: 8d10+2
  melee_defence: 4d10
  tags: [aircraft, fly]
  weapons: [missile-pod, head-guns]
trooper:
  name: Trooper
  type: mech-suit
  role: versatile
  art: trooper
  frame: 1
  performance: 3
  vp: 10
  hp: 1600
  move: 6
  sensors: 12
  shooting: 3
  melee: 3
  evade: 8d10+1
  melee_defence: 6d10+2
  weapons: [machine-gun, spear]
raider:
  name: Raider
  type: mech-suit
  role: raid
  art: raider
  frame: 2
  performance: 4
  vp: 28
  hp: 2200
  move: 8
  sensors: 12
  shooting: 4
  melee: 4
  evade: 8d10+3
  melee_defence: 6d10+3
  tags: [ambush, amphibious]
  weapons: [machine-gun, missile-pod, heat-sword]
marksman:
  name: Marksman
  type: mech-suit
  role: sniper
  art: marksman
  frame: 2
  performance: 4
  vp: 20
  hp: 1800
  move: 4
  sensors: 24
  evade_sensors: 12
  shooting: 6
  melee: 2
  evade: 7d10+1
  melee_defence: 6d10+1
  weapons: [sniper-rifle, point-laser]
duellist:
  name: Duellist
  type: mech-suit
  role: melee
  art: duellist
  frame: 3
  performance: 5
  vp: 39
  hp: 3700
  move: 8
  sensors: 12
  shooting: 4
  melee: 5
  evade: 7d10+4
  melee_defence: 6d10+4
  melee_shield: 1
  boost: 1
  weapons: [machine-gun, heat-sword, arc-whip, grapple]
prototype:
  name: Prototype
  type: mech-suit
  role: versatile
  art: prototype
  frame: 4
  performance: 5
  vp: 41
  hp: 4100
  move: 8
  sensors: 16
  shooting: 5
  melee: 5
  evade: 6d10+5
  melee_defence: 6d10+5
  shield: 2
  boost: 1
  weapons: [beam-rifle, beam-saber, head-guns]
changeling:
  name: Changeling
  type: mech-suit
  role: interceptor
  art: changeling
  frame: 4
  performance: 6
  vp: 51
  hp: 3400
  move: 8
  sensors: 20
  shooting: 6
  melee: 4
  evade: 8d10+3
  melee_defence: 6d10+3
  boost: 2
  mode: {name: flight mode, move: 3, fly: true, melee_defence_on: 7}
  weapons: [beam-rifle, beam-saber, drones]
champion:
  name: Champion
  type: super-robot
  role: battler
  art: champion
  frame: 5
  performance: 5
  size: 1
  vp: 37
  hp: 6000
  move: 6
  sensors: 12
  shooting: 5
  melee: 6
  evade: 6d10+2
  melee_defence: 6d10+4
  power: 2
  barrier: 1
  weapons: [rocket-fist, death-ray, great-sword]
behemoth:
  name: Behemoth
  type: kaiju
  role: unstoppable
  art: behemoth
  frame: 5
  performance: 4
  size: 2
  vp: 40
  hp: 12000
  move: 6
  sensors: 16
  shooting: 5
  melee: 6
  evade: 5d10+2
  melee_defence: 6d10+3
  havoc: 3
  tags: [amphibious]
  weapons: [death-ray, shock-wave, claws]
carrier:
  name: Carrier
  type: warship
  role: firepower
  art: carrier
  frame: 5
  performance: 4
  size: 3
  vp: 25
  hp: 10000
  move: 4
  sensors: 24
  evade_sensors: 12
  shooting: 4
  melee: 0
  evade: 4d10
  melee_defence: 4d10
  tags: [fly]
  hangar: {capacity: 4, repair: 1000, repair_bays: 2, catapult: 12}
  weapons: [ship-battery, missile-pod, {like: point-laser, tags: [anti-air, all-round, free-action]}]
juggernaut:
  name: Juggernaut
  type: super-robot
  role: assault
  art: champion
  frame: 5
  performance: 7
  size: 1
  vp: 41
  hp: 5500
  move: 8
  sensors: 12
  shooting: 4
  melee: 7
  evade: 6d10+1
  melee_defence: 6d10+3
  armor: 1
  power: 2
  weapons: [autocannon, great-sword, drill-ram]
fortress:
  name: Rolling fortress
  type: vehicle
  role: heavy-arms
  art: tank
  frame: 3
  performance: 5
  size: 2
  vp: 31
  hp: 6000
  move: 4
  sensors: 20
  shooting: 5
  melee: 1
  evade: 4d10+1
  melee_defence: 4d10+1
  armor: 2
  havoc: 2
  tags: [super-heavy]
  weapons: [cannon, autocannon, rocket-battery, mine-thrower]
land-cruiser:
  name: Land cruiser
  type: warship
  role: firepower
  art: carrier
  frame: 4
  performance: 4
  size: 2
  vp: 23
  hp: 7000
  move: 6
  sensors: 20
  shooting: 4
  melee: 0
  evade: 4d10+1
  melee_defence: 4d10+1
  armor: 1
  hangar: {capacity: 2, repair: 600}
  weapons: [ship-battery, point-laser, interceptors]
