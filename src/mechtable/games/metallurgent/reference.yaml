# The printed reference. {name} is a constant of the game, and @SLUG quotes a rule.
The Round:
  Order: "@initiative.order initiative.rule-of-two"
  Upkeep: Gain Output, up to Capacity. Cool, then switch Gear.
  Your Turn: "@turn.free-order"
  Emergency Upkeep: Spend no EN, and gain Output again. Make no Heat, and cool again.
Moving:
  Cruising: A hex costs 1 Move Speed (MS), ahead or back, with a free turn of one side.
  Turning: Any way, for 1 MS or the Manoeuvre Cost.
  Flanking: Once Cruising Speed is spent, pay the Manoeuvre Cost. It gives +1 DV, and costs a die at range.
  Manoeuvres: "@manoeuvre.currency fuel.burn"
  Terrain: Rough, Woods, Water and Lava cost 1 more.
  Low: +1 DV at range. Each hex costs 2 more.
Attacking:
  Arcs: "@arc.mounts"
  Pay: EN, Heat and ammunition. A Secondary ends your movement.
  Roll: Mettle ({mettle}) plus Accuracy in D6s. Each {criterion}+ is a success, and a 6 is two.
  Hit: The successes must reach the target's DV, plus Occlusion.
  Range: "@fcs.beyond-range damage.beyond-range"
  Location: A D6 picks the Component.
  Cover: "@cover.density"
Defending, once an attack:
  Block: "@bid.block"
  Intercept: "@bid.intercept"
  Dodge: "@bid.dodge"
  Arcs: "@bid.arc-penalty"
Damage:
  Resistance: Take off the Component's KE, CE or TE, and the rest from its AP.
  Steps: "@step.trigger step.refill step.no-overflow"
  Out: An Anvil is out when its Core is Disabled, and another unit at its limit of Steps.
Heat:
  Cooling: Gas sheds 10, liquid half, and plasma all.
  Overheating: "@overheat.threshold overheat.common"
  Gas: "@overheat.gas-stats overheat.gas-damage"
  Liquid: "@overheat.liquid"
  Plasma: "@overheat.plasma-lock"
Conditions:
  Slow: Both Speeds are halved.
  Stuck: It cannot move, turn or kick.
  Staggered: BID Bonuses are 3 lower, and the next Hit that hurts has Penetration.
  Painted: Ranged attacks on it gain a die.
  Locked: It gets no DV for Flanking.
  Clearing: The Manoeuvre Cost ends any of these.
  Jammed: The FCS, Radars and LCAs reach only Reliable Range.
