game: metallurgent
title: Bridgehead
summary: Four Anvils force a river against an ace with tanks, walkers and a gunship. Hold the far end of the west bridge for three Rounds.
map: river-valley
climate: {winds: mild, precipitation: mild}
options: {round_limit: 12}
sides:
  - name: Blue
    force: lance
    objective: {kind: hold, rounds: 3, hexes: [[8, 11], [9, 11], [8, 12], [9, 12], [7, 12], [8, 13], [7, 13]]}
    bonus: {kind: destroy, hexes: [[10, 11]], reward: The bunker will trouble nobody again.}
    attrition_limit: 24
    may_withdraw: true
    field_control: true
  - name: Red
    force: battlegroup
    objective: {kind: survive, rounds: 12}
