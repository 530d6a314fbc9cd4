# "Title | help" for the fields of forms, by `Model.field` or `field`. Help of @SLUG quotes that rule.
budget: Budget (VP) | The most that the force may cost. Leave it empty for no limit.
Member.name: Call sign | A name of its own, if you like.
tier: Crew | @unit.tiers
traits: Traits | @unit.pilot-traits
commander: Commander | @command.commander
Profile.type: Type | @unit.types
role: Role | A Sniper may pass over the nearest enemy. The other roles only describe it.
frame: Frame | @unit.baked-bonuses
performance: Performance | @unit.performance-band
size: Size | Added to saves against Push. Its base is 1 wide, plus this.
vp: VP | Its price, and what the enemy scores for destroying it.
hp: HP
Profile.move: Move | For each of its two Move Actions.
Mode.move: Change to Move
sensors: Sensors | Within this range it gains a die to shoot and to evade.
evade_sensors: Sensors when evading | If that differs from its Sensors.
shooting: Shooting bonus | Hits added to every shot.
Profile.melee: Melee bonus | Hits added to every melee attack.
evade: Evade | Rolled against shooting, such as 8d10+3.
Profile.melee_defence: Melee DEF | Rolled against melee attacks, such as 6d10+1.
armor: Armor | Added to Armor Saves.
shield: Shield | How much of its flat DEF is a shield, which a Blindside gets round.
melee_shield: Melee shield | How much of its flat Melee DEF is a melee shield.
barrier: Barrier | @cover.barrier
boost: Boost | A Mech Suit's points each round, to Accelerate or reroll defence dice.
power: Power | A Super Robot's points each round, to Accelerate, reroll attack dice or drive a weapon.
havoc: Havoc | A Kaiju's or a Super Heavy's points each round.
mode: Second mode | @move.transform
melee_defence_on: Melee DEF succeeds on | The face that its Melee Defence dice need in this mode.
capacity: Capacity | How many units it carries.
repair: Repair (HP) | @warship.repair
repair_bays: Repair Bays | @warship.repair-bays
catapult: Catapult range | @warship.launch
Weapon.melee: Melee weapon
category: Category | @weapon.categories
Weapon.dice: Dice (d10)
Weapon.hits: Bonus Hits | Flat successes added to the roll.
Weapon.range: Range | A melee weapon with none reaches as far as engagement does.
rapid_fire: Rapid Fire | @attack.rapid-fire
RapidFire.range: Within
RapidFire.dice: Extra dice
RapidFire.hits: Extra Hits
damage: DMG | @damage.per-hit
pen: PEN | @armor.saves
effect: Effect | What a failed Armor Save does.
Weapon.finisher: Finisher bonus | @finisher.trigger
counter: Counter bonus | @counter.weapon-bonus
Weapon.melee_defence: Melee DEF bonus
Weapon.uses: Uses | @weapon.limited-use
Weapon.cost: Cost in Power or Havoc | Paid every time that it is used.
upgrade_pen: PEN for a point | The extra PEN that a point of Power or Havoc buys.
support_attack: Support ATK range | @support.attack
support_defence: Support DEF range | @support.defence
area: Area | @aoe.mode
Trait.level: Level | @unit.pilot-traits
cover: Gives cover | @cover.bonus
obscuring: Obscuring | @obscuring.blocks
overhead: Roofed | Indirect Fire cannot reach under it.
deep_water: Deep water | @water.sink
high_ground: High Ground level | @height.climb
destructible: Destructible | @terrain.check
points: Control Points | @setup.control-points
