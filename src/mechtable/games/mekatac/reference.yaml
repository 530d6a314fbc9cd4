# The printed reference. {name} is a constant of the game, and @SLUG quotes a rule.
The turn:
  Cards: Discard what you like, then draw up to one card for each mech.
  Initiative: Each mech rolls a D10 and adds its modifier. The highest acts first.
  Activation: Roll for its reactor, fires and burns. Then move and attack in any order, with each weapon once.
Move points:
  Ahead: 1 an inch. In any other direction, everything costs double.
  Turning: 1 for up to 90°, and 2 for more.
  Ground: +1 an inch for rough, light woods, light urban or water; +2 for heavy; +3 for a fortification.
  Height: +1 for each inch up or down, with no face over 2 in.
  Jets and wings: They cross everything. Flyers hover {flight_height} in up.
To hit, {hit_on} on a D10:
  Arc: The target must be in front. Punches and kicks go any way.
  Range: +1 within half range, or +2 within 1 in.
  Holding still: +{still_bonus} if you use no move points.
  The target: +{still_target_bonus} if it stood still or is toppled. +1 if it jumped or flew.
  The weapon: +1 for plasma, flames or AI rounds. +1 for one shot with a targeter.
  Cover: −1 for each quarter hidden. For each 2 in of woods or town, −1 if light and −2 if heavy. Past a mech, −1, −2 or −3 by its class.
Weapons:
  AP: +1 damage.
  HE: A hit also strikes every mech within {blast_radius} in of the target.
  Plasma: It sits out the turn after it fires.
  Flames: The target takes the damage again in each of its next {burn_turns} activations.
  Mortars: Only the last 2 in before the target give cover.
  Hand to hand: Within 1 in. Cover and range do not count.
Criticals, on a D12:
  When: One attack deals {critical_at} or more.
  "1": Leg destroyed. It is down for good.
  "2": The pilot takes 1d6 of {pilot_hits} hits.
  "3": A leg is damaged, for −2 MP. On an even D6, jets or wings are lost instead.
  4–5: A weapon, picked by chance, is destroyed.
  "6": Reactor breached. On a D6 of 1 to 3, now and at each activation, it explodes for {explosion_dice}d10 within {explosion_radius} in.
  "7": Computers. −1 to hit.
  "8": System shock. It loses its next activation.
  "9": It topples.
  "10": Electrical fire. 1d4 at each activation.
  11–12: Knocked back {knockback} in. It topples on a D6 of 1.
Going down:
  Toppled: It can attack but not move. Standing takes its whole activation.
  Falling: "@fall.damage"
  Collisions: The smaller is shoved {knockback} in. Each then topples on a D6 of 1 to 3.
Winning:
  The end: When a side has no mechs on the table, or after {turns} turns.
  Score: "@house.score"
