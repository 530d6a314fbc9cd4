# The sheet lists no cards: all of these are house-made.
seize-the-moment:
  {name: Seize the Moment, effect: seize, amount: 5, text: "After initiative: +5 for one of your mechs."}
comms-static:
  {name: Comms Static, effect: static, amount: 5, text: "After initiative: -5 for one enemy mech."}
field-repair:
  {name: Field Repair, effect: repair, text: "As your mech activates: regain 1d10 hits, or put out its fires."}
overdrive:
  {name: Overdrive, effect: overdrive, amount: 4, text: "As your mech activates: +4 MP."}
quick-recovery:
  {name: Quick Recovery, effect: recovery, text: "As your toppled mech activates: stand up for free."}
double-tap:
  {name: Double Tap, effect: double-tap, text: "Fire a ranged weapon again, unless it is plasma."}
lock-on:
  {name: Lock-On, effect: lock-on, amount: 2, text: "Before you roll to hit: +2."}
evade:
  {name: Evade, effect: evade, amount: 2, text: "Before an enemy rolls to hit your standing mech: -2."}
second-chance:
  {name: Second Chance, effect: second-chance, text: "After you miss: roll again."}
weak-spot:
  {name: Weak Spot, effect: weak-spot, amount: 3, text: "After you hit: +3 damage to the target."}
glancing-blow:
  {name: Glancing Blow, effect: glancing, text: "After damage is rolled on your mech: halve it."}
redundant-systems:
  {name: Redundant Systems, effect: redundant, text: "After a critical is rolled on your mech: cancel it."}
