game: metallurgent
title: Harvest Duel
summary: Two Anvils a side across open farmland. The first team to suffer 14 Damage Steps loses.
briefing: >-
  Two Chains have been sent to claim the same harvest, and neither will stay for a fight to the death.
  Hurt them badly enough and they will go home.
terrain: Wide fields, broken by hedges and woods.
map: farmland
sides:
  - {name: Blue, force: pair, attrition_limit: 14}
  - {name: Red, force: pair, attrition_limit: 14}
