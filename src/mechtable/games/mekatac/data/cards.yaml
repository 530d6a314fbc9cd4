# The sheet lists no cards: all of these are house-made.
seize-the-moment:
  name: Seize the Moment
  text: "After initiative: +5 for one of your mechs."
  abilities: [{moment: initiative, modifier: {initiative: 5}}]
comms-static:
  name: Comms Static
  text: "After initiative: -5 for one enemy mech."
  abilities: [{moment: initiative, modifier: {initiative: -5}}]
  played_on: enemy
field-repair:
  {name: Field Repair, effect: repair, text: "As your mech activates: regain 1d10 hits, or put out its fires."}
overdrive:
  name: Overdrive
  text: "As your mech activates: +4 MP."
  abilities: [{moment: activating, unless: [toppled], modifier: {move_points: 4}}]
quick-recovery:
  {name: Quick Recovery, effect: recovery, text: "As your toppled mech activates: stand up for free."}
double-tap:
  {name: Double Tap, effect: double-tap, text: "Fire a ranged weapon again, unless it is plasma."}
lock-on:
  name: Lock-On
  text: "Before you roll to hit: +2."
  abilities: [{moment: attacking, modifier: {to_hit: 2}}]
evade:
  name: Evade
  text: "Before an enemy rolls to hit your standing mech: -2."
  abilities: [{moment: defending, unless: [toppled], modifier: {to_hit: -2}}]
second-chance:
  {name: Second Chance, effect: second-chance, text: "After you miss: roll again."}
weak-spot:
  name: Weak Spot
  text: "After you hit: +3 damage to the target."
  abilities: [{moment: hitting, modifier: {damage: 3}}]
glancing-blow:
  {name: Glancing Blow, effect: glancing, text: "After damage is rolled on your mech: halve it."}
redundant-systems:
  {name: Redundant Systems, effect: redundant, text: "After a critical is rolled on your mech: cancel it."}
