game: metallurgent
title: Night Shift
summary: Raid a frozen foundry in the dark, among ice and molten slag. Wreck the north furnace before Round 8 is out.
asymmetric: true
briefing: >-
  The north furnace casts the enemy's armour, and it is never allowed to cool. Go in after the late shift and
  wreck it. Two walkers of a type that we have never seen stand guard.
terrain: A snowbound foundry yard, with ice, scrap heaps and two runs of molten slag.
map: slag-works
climate: {time: night, temperature: cold, winds: heavy, low_clouds: true}
options: {round_limit: 8}
sides:
  - name: Blue
    force: raiders
    objective: {kind: destroy, hexes: [[10, 4]]}
    attrition_limit: 7
    hidden: {kind: protect, rounds: 4, revealed_in: 3, reward: Every Anvil is still standing.}
  - name: Red
    force: garrison
    objective: {kind: survive, rounds: 8}
