game: metallurgent
title: Signal Hill
summary: Two Anvils hold a desert hilltop against three waves. Survive through Round 6.
asymmetric: true
hour: "17:20"
briefing: >-
  The relief column has your position and is making its best speed, which puts it six Rounds away. The enemy
  knows that as well as you do. They will come in waves, lightest first, and they do not mean to take prisoners.
  Nobody needs you to win this one. Just be there when we arrive.
terrain: A low hill with a hut and two walls on it, above open desert with patches of soft sand.
map: signal-hill
climate: {temperature: hot, glare: true}
options: {round_limit: 6}
sides:
  - name: Blue
    force: pair
    objective: {kind: survive, rounds: 6}
    attrition_limit: 9
    zones: {green: [[[4, 8], [11, 13]]]}
  - name: Red
    force:
      name: Three waves
      platoons:
        - {name: Screen, units: [carrier, truck, truck]}
        - {name: Walkers, units: [gp, gp, gp]}
        - {name: Armour, units: [tank, tank], arrives: 2}
        - {name: Air, units: [helicopter], arrives: 4}
