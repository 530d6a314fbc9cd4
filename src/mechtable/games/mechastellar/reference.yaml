# The printed reference. {name} is a constant of the game, and @SLUG quotes a rule.
The round:
  Start: Boost, Power and Havoc refill. Roll off for who goes first, then launch, then Challenge.
  Turns: The sides alternate, one unit each. A unit has two Move Actions and a Combat Action, in any order.
  Return fire: A waiting unit that was just attacked goes next.
  End: Each Control Point that you own pays {control_momentum} Momentum.
Moving:
  Move: Up to its Move. It may face any way after the first Move Action only.
  Accelerate: A Combat Action, or a point of Boost or Power, moves it {accelerate_distance} and gives Fly.
  Engaged: Within {engagement_range} of an enemy in sight. Leaving takes a Move Action and 1 Momentum an enemy; a shot costs 2.
Attacking:
  Target: The nearest enemy in sight and in front. Elites, Snipers and warships choose freely.
  Roll: The weapon's d10s against Evade or Melee DEF. Each {success_on}+ is a success, and a {critical_on} is two. Dice beyond {pool_cap} succeed unrolled.
  Lock On: A die more to shoot at, or to evade, an enemy within your Sensors.
  Cover: +{cover_bonus} DEF against shots.
  Advantage: +2 Hits from behind, from higher ground, or at three to one in melee.
  Support: +1 Hit or DEF for each ally's Support weapon, up to {support_cap}.
  Indirect or area: 2 Hits fewer.
Damage:
  Hits: Each unblocked Hit deals the weapon's DMG.
  Armor Saves: With PEN, one for each unblocked Hit, up to {most_armor_saves}. A d10 plus Armor must reach the PEN, or it loses {failed_save_damage} HP.
  Finisher: After {finisher_at} unblocked Hits, or one from a Finisher weapon, roll as many saves as Hits, bonus and round together. Each needs {finisher_save_on}+, and any past the tenth fail unrolled.
  Battle Damage: An Elite may lose a weapon, a shield or a system in place of a failed save's HP.
  Stun: A failed save adds a token, which costs an action. After its turn, each comes off on 5+.
  Push: A failed save moves the target 4. Size adds to the save.
Momentum:
  Pool: From 0 to {most_momentum}. At 4 or less, closing 4 on the nearest enemy earns 2. At 6 or more, backing away costs 1.
  Counter ({counter_cost}): A survivor hits back, with {counter_penalty} Hits fewer.
  Focus (1): This roll succeeds on 3+.
  Flash (3, or an Ace's 6): +5 DEF, or +10.
  Iron Wall (3, or an Ace's 6): Each Hit deals 200 less, or 400, for this turn.
  Zeal (1 each): More Combat Actions, up to the round's number.
  Valor (3, or an Ace's 5): +5 Hits, or +7. For Elites and the Commander, from round 2.
Elite bonuses:
  Shooting: "@elite.shooting"
  Defending: "@elite.defence"
  Melee: Swift Strike adds a die, Feint a point of Crit Range, and Critical Strike 2 Hits.
The Commander:
  Commands: One free each round. Their dice double from round 4.
  Trust: A friend regains 2d10 hundreds of HP.
  Rally: The Commander and the two nearest allies roll Morale; each pass earns 1 Momentum.
  Rout: After a kill, the victim's four nearest allies roll Morale; each failure costs 1.
Winning:
  Control Points: Begin or end a turn within {control_range}, with no enemy there.
  Score: After {rounds} rounds, most VP wins. An enemy destroyed gives its VP, and one under half HP gives half.
  Bonuses: The Commander, {commander_vp} a round. A Challenger, {challenge_vp}. One attack of 10,000, {overkill_vp}.
