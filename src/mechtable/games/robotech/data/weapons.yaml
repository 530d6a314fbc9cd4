# The overview gives no figures, so these are the released game's. What a keyword does is a house rule.
gun-pod:
  name: Gun pod
  range: 12
  md: 6
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
battloid-gun-pod:
  name: Gun pod
  range: 24
  md: 6
  origin: published
  source: Fan-made data on GitHub, prices/SquadronBuilder e9ecfa5
head-laser:
  name: Head laser
  range: 9
  md: 1
  anti_missile: true
  beam: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
dual-head-lasers:
  name: Dual head lasers
  range: 9
  md: 2
  anti_missile: true
  beam: true
  origin: published
  source: Fan-made data on GitHub, prices/SquadronBuilder e9ecfa5
quad-head-lasers:
  name: Quad head lasers
  range: 9
  md: 4
  anti_missile: true
  beam: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d
wing-missiles:
  name: Wing missiles
  range: 24
  md: 9
  missile: true
  ammo: 3
  volley: 4
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
nose-lasers:
  name: Nose lasers
  range: 18
  md: 2
  anti_missile: true
  beam: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
accelerator-cannons:
  name: Accelerator cannons
  range: 36
  md: 8
  beam: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
gun-clusters:
  name: Gun clusters
  range: 9
  md: 8
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
missile-pods:
  name: Missile pods
  range: 18
  md: 6
  missile: true
  ammo: 6
  volley: 4
  anti_missile: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
air-defense-pod:
  name: Air defense pod
  range: 18
  md: 6
  missile: true
  ammo: 6
  volley: X
  anti_missile: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
rocket-boxes:
  name: Rocket boxes
  range: 12
  md: 2
  missile: true
  ammo: 8
  volley: X
  anti_missile: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
machine-guns:
  name: Machine guns
  range: 9
  md: 4
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
derringer-launchers:
  name: Derringer launchers
  range: 48
  md: 9
  missile: true
  ammo: 11
  volley: 4
  blast: true
  rear_fire: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
auto-cannons:
  name: 78mm auto-cannons
  range: 36
  md: 8
  anti_missile: true
  rear_fire: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
air-burst-cannons:
  name: Air-burst auto-cannons
  range: 36
  md: 4
  anti_missile: true
  rear_fire: true
  blast: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
particle-cannons:
  name: Particle cannons
  range: 18
  md: 4
  beam: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
light-auto-cannons:
  name: Light auto-cannons
  range: 12
  md: 2
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
air-defense-lasers:
  name: Air defense lasers
  range: 9
  md: 2
  anti_missile: true
  rear_fire: true
  beam: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
medium-missiles:
  name: Medium missiles
  range: 24
  md: 9
  missile: true
  ammo: 4
  volley: 6
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
ballistic-missiles:
  name: Ballistic missiles
  range: 48
  md: 9
  missile: true
  ammo: 4
  volley: X
  blast: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
charged-cannon:
  name: Charged cannon
  range: 24
  md: 6
  beam: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
forearm-cannons:
  name: Forearm cannons
  range: 18
  md: 4
  beam: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
rail-cannons:
  name: Rail cannons
  range: 18
  md: 8
  anti_missile: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
missile-tubes:
  name: Missile tubes
  range: 18
  md: 6
  missile: true
  ammo: 6
  volley: X
  anti_missile: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
