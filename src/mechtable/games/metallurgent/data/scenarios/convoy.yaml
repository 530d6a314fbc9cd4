game: metallurgent
title: Last Convoy Out
summary: Two players bring haulers through a town at dusk, where the enemy lies Hidden. Get two of the three out by the north road.
asymmetric: true
briefing: >-
  These three haulers are the last out of town, and the enemy has had all afternoon to choose its windows.
  Two of them must reach the north road.
terrain: Paved streets between houses and office blocks.
map: town
climate: {time: twilight, temperature: hot, particulate: mild}
options: {round_limit: 14}
sides:
  - name: Convoy
    seats: [Lead, Escort]
    force: convoy
    objective: {kind: exit, count: 2, hexes: [[15, 0], [16, 0], [17, 0]]}
    attrition_limit: 6
  - name: Red
    force: ambushers
    objective: {kind: destroy, count: 2}
    zones: {green: [[[1, 1], [31, 12]]]}
