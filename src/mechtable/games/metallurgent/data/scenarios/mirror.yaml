game: metallurgent
title: Harvest Duel
summary: Two Anvils a side across open farmland. The first team to suffer 14 Damage Steps loses.
map: farmland
sides:
  - {name: Blue, force: pair, attrition_limit: 14}
  - {name: Red, force: pair, attrition_limit: 14}
