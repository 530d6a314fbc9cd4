# The printed reference. {name} is a constant of the game, and @SLUG quotes a rule.
Setting up:
  Free boxes: Each pilot crosses as many grid boxes as there are pilots, {most_free_boxes} at most, finishing no line.
  The coin: It starts on heads.
1. Fate:
  Throw: "@fate.five-dice fate.pick-colour fate.reroll-rest"
  Red and white: "@fate.split-pair"
  Black: "@fate.black-slots fate.black-needs-box"
2. The monster's hit:
  The row: "@hit.difference hit.stacking"
  Damage: "@mecha.one-part mecha.overflow"
3. Its trail:
  The figure: The total of the monster's dice picks it. You may turn it and flip it.
  Drawing: Outline it against the newest figure, edge to edge, and then fill that one in.
  Zones: "@zone.on-fill"
4. Abilities:
  Gaining: "@grid.cross grid.unlock"
  Spending: Each use fills a circle. An attack die takes one ability at most.
5. Your attack:
  Dice: The gap between your two dice gives your pool, with {colour_cap} of a colour at most.
  Extra-dice slot: Half the black die in red dice, or a third of it in white, rounded down.
  Re-roll: Your two dice's total gives one throw of some colours. The re-roll slot adds a third of the black die.
  Score: Claim one figure, and cross its damage off the life track. Its bonus holds for the next turn.
6. Overload:
  Points: One for each 6 that you kept outside the ability slot, and one for an unused black die.
  Penalty: Suffer the row for your points and the coin's side, and then turn the coin over.
The end:
  Victory: Cross the monster's last box.
  Defeat: No pilot is left, a figure fits nowhere, or {reactor_turns} turns pass after the reactor is damaged.
