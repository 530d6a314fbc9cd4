# The overview gives no figures, so these are the released game's. Base widths are house-made.
vf-1a:
  name: VF-1A
  mdc: 14
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
  modes:
    - name: Battloid
      art: battloid
      spd: 5
      pil: 2
      gn: 3
      df: 5
      weapons: [battloid-gun-pod, head-laser]
      hand_to_hand: [body-block, club, grab, kick, jump-kick, punch, power-punch, stomp]
    - name: Guardian
      art: guardian
      spd: 10
      pil: 3
      gn: 2
      df: 5
      flight: true
      weapons: [gun-pod, head-laser, wing-missiles]
      hand_to_hand: [body-block, club, grab, kick, punch]
    - name: Fighter
      art: fighter
      spd: 12
      pil: 2
      gn: 2
      df: 6
      flight: true
      aloof: true
      weapons: [gun-pod, head-laser, wing-missiles]
vf-1j:
  name: VF-1J
  mdc: 14
  leadership: 2
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
  modes:
    - name: Battloid
      art: battloid-j
      spd: 5
      pil: 3
      gn: 4
      df: 5
      weapons: [battloid-gun-pod, dual-head-lasers]
      hand_to_hand: [body-block, club, grab, kick, jump-kick, punch, power-punch, stomp]
    - name: Guardian
      art: guardian-j
      spd: 10
      pil: 4
      gn: 3
      df: 5
      flight: true
      weapons: [gun-pod, dual-head-lasers, wing-missiles]
      hand_to_hand: [body-block, club, grab, kick, punch]
    - name: Fighter
      art: fighter-j
      spd: 12
      pil: 3
      gn: 3
      df: 6
      flight: true
      aloof: true
      weapons: [gun-pod, dual-head-lasers, wing-missiles]
vf-1s:
  name: VF-1S
  mdc: 14
  leadership: 3
  model: VF-1S
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
  modes:
    - name: Battloid
      art: battloid-s
      spd: 5
      pil: 4
      gn: 4
      df: 5
      weapons: [battloid-gun-pod, quad-head-lasers]
      hand_to_hand: [body-block, club, grab, kick, jump-kick, punch, power-punch, stomp]
    - name: Guardian
      art: guardian-s
      spd: 10
      pil: 5
      gn: 4
      df: 5
      flight: true
      weapons: [gun-pod, quad-head-lasers, wing-missiles]
      hand_to_hand: [body-block, club, grab, kick, punch]
    - name: Fighter
      art: fighter-s
      spd: 12
      pil: 4
      gn: 3
      df: 6
      flight: true
      aloof: true
      weapons: [gun-pod, quad-head-lasers, wing-missiles]
vef-1:
  name: VEF-1
  mdc: 14
  leadership: 1
  jamming: true
  origin: published
  source: Fan-made data on GitHub, prices/SquadronBuilder e9ecfa5
  modes:
    - name: Battloid
      art: battloid-e
      spd: 5
      pil: 3
      gn: 3
      df: 5
      weapons: [dual-head-lasers]
      hand_to_hand: [body-block, club, grab, kick, jump-kick, punch, power-punch, stomp]
    - name: Guardian
      art: guardian-e
      spd: 10
      pil: 4
      gn: 2
      df: 5
      flight: true
      weapons: [dual-head-lasers, wing-missiles]
      hand_to_hand: [body-block, club, grab, kick, punch]
    - name: Fighter
      art: fighter-e
      spd: 12
      pil: 3
      gn: 2
      df: 6
      flight: true
      aloof: true
      weapons: [dual-head-lasers, wing-missiles]
tomahawk:
  name: Tomahawk
  mdc: 19
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
  modes:
    - art: tomahawk
      spd: 5
      pil: 2
      gn: 2
      df: 5
      weapons: [accelerator-cannons, gun-clusters, missile-pods, air-defense-pod, rocket-boxes, machine-guns]
      hand_to_hand: [body-block, kick, jump-kick, punch, stomp]
phalanx:
  name: Phalanx
  mdc: 11
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
  modes:
    - art: phalanx
      spd: 5
      pil: 2
      gn: 2
      df: 5
      weapons: [derringer-launchers]
      hand_to_hand: [body-block, kick, stomp]
defender:
  name: Defender
  mdc: 11
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
  modes:
    - art: defender
      spd: 6
      pil: 2
      gn: 2
      df: 5
      weapons: [auto-cannons]
      hand_to_hand: [body-block, kick, jump-kick, punch, stomp]
regult:
  name: Regult
  mdc: 5
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
  modes:
    - art: regult
      spd: 5
      pil: 2
      gn: 1
      df: 6
      weapons: [particle-cannons, light-auto-cannons, air-defense-lasers]
      hand_to_hand: [body-block, kick, jump-kick, stomp]
quel-regult:
  name: Quel-Regult
  mdc: 5
  leadership: 2
  jamming: true
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
  modes:
    - art: quel-regult
      spd: 6
      pil: 3
      df: 6
      hand_to_hand: [body-block, kick, jump-kick, stomp]
gluuhaug-regult:
  name: Gluuhaug-Regult
  mdc: 5
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
  modes:
    - art: gluuhaug-regult
      spd: 4
      pil: 2
      gn: 2
      df: 5
      weapons: [particle-cannons, light-auto-cannons, medium-missiles]
      hand_to_hand: [body-block, kick, jump-kick, stomp]
serauhaug-regult:
  name: Serauhaug-Regult
  mdc: 5
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
  modes:
    - art: serauhaug-regult
      spd: 4
      pil: 2
      gn: 2
      df: 5
      weapons: [particle-cannons, light-auto-cannons, ballistic-missiles]
      hand_to_hand: [body-block, kick, jump-kick, stomp]
glaug:
  name: Glaug
  mdc: 9
  leadership: 4
  base: 2
  origin: published
  source: Fan-made data on GitHub, BSData/robotech-rpg-tactics e08150d and prices/SquadronBuilder e9ecfa5
  modes:
    - art: glaug
      spd: 7
      pil: 3
      gn: 3
      df: 7
      weapons: [charged-cannon, forearm-cannons, rail-cannons, light-auto-cannons, missile-tubes]
      hand_to_hand: [body-block, kick, jump-kick, punch, power-punch, stomp]
