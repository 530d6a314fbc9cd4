game: metallurgent
title: Bridgehead
summary: Four Anvils force a river against an ace with tanks, walkers and a gunship. Hold the far end of the west bridge for three Rounds.
asymmetric: true
briefing: >-
  The west bridge is the only one that will bear a supply column. An Ace holds the far bank with tanks,
  walkers and a gunship, and more are on the road. Get across, and stay across.
terrain: A valley cut in two by a deep river, which is bridged.
map: river-valley
climate: {winds: mild, precipitation: mild}
options: {round_limit: 12}
sides:
  - name: Blue
    force: lance
    objective: {kind: hold, rounds: 3, hexes: [[8, 11], [9, 11], [8, 12], [9, 12], [7, 12], [8, 13], [7, 13]]}
    bonus: {kind: destroy, hexes: [[10, 11]], reward: The bunker will trouble nobody again.}
    attrition_limit: 26
    may_withdraw: true
    field_control: true
  - name: Red
    force: battlegroup
    objective: {kind: survive, rounds: 12}
