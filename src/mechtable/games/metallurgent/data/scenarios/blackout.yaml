game: metallurgent
title: Blackout
summary: Two Anvils a side meet among stalled traffic, in a storm that Jams everything. The first team to suffer 8 Damage Steps loses.
briefing: >-
  The storm has taken the moon, the power and every radio band with it. Two patrols have sheltered at the same
  crossroads, where the night buses stand with their passengers still aboard. Mind what you fire at.
terrain: A paved crossroads between two houses, with mud and a few trees.
map: crossroads
climate: {time: moonless-night, precipitation: heavy, interference: true}
neutrals:
  - unit: {like: hauler, name: Bus, type: Night bus}
    hexes: [[5, 6], [10, 7]]
  - unit: {like: truck, name: Car, type: Civilian car, civilian: true, gear: []}
    hexes: [[8, 4], [7, 9]]
sides:
  - name: Blue
    attrition_limit: 8
    zones: {green: [[[0, 12], [15, 13]]], yellow: [[[0, 6], [1, 7]], [[14, 6], [15, 7]]]}
    force: &patrol
      name: Night patrol
      platoons:
        - units:
            - like: journeyman
              name: Nightjar
              gear:
                - {mount: right_arm, weapon: rifle}
                - {mount: core, weapon: plasma-mortar}
                - {mount: left_arm, equipment: infrared-module}
        - units:
            - like: overseer
              name: Heckler
              gear:
                - {mount: core, equipment: lca, chipsets: [err-off, err-sys, err-atk, err-act, err-mob, err-clg]}
                - {mount: right_arm, weapon: rifle}
                - {mount: left_arm, weapon: grenade-launcher, payloads: [Flare, Incendiary]}
                - {mount: left_arm, equipment: infrared-module}
  - name: Red
    attrition_limit: 8
    zones: {green: [[[0, 0], [15, 1]]], yellow: [[[0, 6], [1, 7]], [[14, 6], [15, 7]]]}
    force: *patrol
