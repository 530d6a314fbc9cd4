# The printed reference. {name} is a constant of the game, and @SLUG quotes a rule.
The turn:
  Command Points: Your pool becomes one CP for each mecha, plus their Leadership. None carries over.
  Initiative: The higher 2D6 says who goes first. The best Leadership wins a tie.
  Activations: The sides alternate squadrons. The whole squadron moves, and then it attacks.
  Passing: Free, if you have fewer squadrons to come.
  Stealing (1 CP): Go again on a {steal_on}+, unless the enemy pays and rolls that too.
Moving:
  Speed: Up to SPD inches, ending with any facing. Change mode before moving.
  Terrain: "@house.terrain-cost"
  Engaged: Touching an enemy. It can neither shoot nor be shot, and pays 1 CP for each enemy to leave.
Shooting:
  Weapons: The first is free, and each other is 1 CP. Name them all before rolling.
  Strike: A D6 plus GN must reach the target's DF. A 6 always hits and a 1 always misses.
  Cover: −{hard_cover} if partly hidden, or else −{soft_cover} for woods.
  Position: +{rear_bonus} from the rear. +{crossfire_bonus} if a mate sees the target from its other arc.
  Volley: One missile lands, and one more for each point above DF.
  Blast: It also deals one missile's MD to unengaged mecha within {blast_radius} in.
  Jamming (1 CP each): An enemy within {jamming_range} in shoots at −1 this turn.
Defending:
  Dodge (1 CP): A D6 plus PIL must reach the strike's total. A 6 always works and a 1 never does.
  Anti-Missile (1 CP): In place of dodging, a {intercept_on}+ stops all the missiles.
  Roll with it (1 CP): Halve the MD, rounding down, to no less than 1.
  Damage: MD comes off MDC. At 0 the mecha is gone.
Hand to hand:
  Blows: The first is free, and each other is 1 CP. A mecha shoots or fights, never both.
  Strike: A D6 plus PIL must beat the target's free parry of a D6 plus PIL.
  Outnumbered: +{outnumber_bonus} if the target touches more enemies than you do.
  Punch: 2 MD. A Power Punch deals 4, for 1 CP more.
  Kick: 3 MD, once a turn. A Jump Kick deals 5, for 1 CP more.
  Club: 4 MD, once a turn.
  Stomp: 4 MD, once a turn, after another blow has hit.
  Body Block: 2 MD, once a turn. It pushes the target a D6 of inches, unless its base is bigger.
  Grab: The target cannot leave this turn.
Winning:
  The end: When an army is gone, or after {turns} turns.
  Score: "@house.score"
