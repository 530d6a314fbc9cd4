# "Title | help" for the fields of forms, by `Model.field` or `field`. Help of @SLUG quotes that rule.
Force.platoons: Platoons
Formation.units: Units | @platoon.slots
arrives: Arrives in Round | 0 for one that deploys at the start.
key: Key Platoon | Objectives are about the key Platoons.
classified: Classified | STENO can read nothing of it.
task: Task | @assembly.task-label
base: Mobility Base
left_arm: Left Arm
right_arm: Right Arm
fcs: FCS | The fire control system.
gear: Gear
left_payloads: Left Arm's Payloads | For a Weapon Arm, by name.
right_payloads: Right Arm's Payloads | For a Weapon Arm, by name.
AnvilGear.payloads: Payloads loaded | By name, one for each Magazine. The weapon's first is the standard one.
HullGear.payloads: Payloads loaded | By name, one for each Magazine. The weapon's first is the standard one.
AnvilGear.mount: Mount | @arc.mounts
HullGear.mount: Mount | The name of the Component that carries it.
ap: AP | Armour Points.
ke: KE Resistance
ce: CE Resistance
te: TE Resistance
load: Load (ST)
drain: Drain (EN) | @energy.drain-offset
offset: Offset (EN) | @energy.drain-offset
en: EN Cost
agility: Agility | @assembly.arm-agility
strength: Strength | @assembly.arm-strength
hardpoints: Hardpoints | @assembly.hardpoints
Arm.weapon: Built-in weapon | With one, it is a Weapon Arm.
tolerance: Load Tolerance | @assembly.load-tolerance
Bracket.load: Up to (ST)
Bracket.cruise: Change to Cruising Speed
Bracket.initiative: Change to Initiative
cruise: Cruising Speed
flank: Flanking Speed
manoeuvre_cost: Manoeuvre Cost | @manoeuvre.currency
refresh_cost: Refresh Cost (EN)
defence: DV | The successes that an attack needs to Hit it.
flanking_defence: DV bonus when Flanking
block_bonus: Block Bonus | @bid.block
block_cost: Block Cost (EN)
intercept_bonus: Intercept Bonus | @bid.intercept
intercept_cost: Intercept Cost (EN)
dodge_bonus: Dodge Bonus | @bid.dodge
dodge_cost: Dodge Cost (EN)
Defence.cost: Cost (EN)
output: EN Output | Gained at each Upkeep.
capacity: EN Capacity
fuel: Fuel | @fuel.burn
charge: Charge | @fuel.charge-up
heat_tolerance: Heat Tolerance | @overheat.threshold
camera: Camera | @assembly.camera-modifier
maximum: Maximum Range
reliable: Reliable Range
steps: Step limit | 0 for one Step for each Component.
independent_steps: Elite | @destruction.independent-steps
civilian: Civilian | Other units may pass through its hex.
neutrals: Neutral units | @unit.neutral
Bystanders.hexes: Hexes | One such unit stands in each. They can be marked on the map.
special_errors: Suffers Special Errors
ceiling: Ceiling | The highest Altitude of a flyer; 0 for anything else.
Conventional.height: Height (Levels)
weight: Weight (ST)
necessary: Necessary | @destruction.necessary-components
turret: Turret | Gear on it covers every Arc.
size: Size | The Hardpoints that it takes.
fits: Fits | @assembly.mount-restrictions
all_arcs: Covers every Arc
weapon_class: Class | @assembly.weapon-class-limits
Weapon.type: Type | What sort of weapon it is, such as Rifle.
range: Range (hexes)
accuracy: Accuracy | Dice added to the attack.
magazine: Magazine | 0 for a weapon that never runs out.
reserve: Reserve | @gear.reserve
Weapon.payloads: Payloads | The first is the standard one.
lobs: Lobs | It may fire indirectly.
lays: Lays | @gear.mines-bombs
Payload.type: Damage type | @damage.resistance
Payload.cooling: Cooling | @payload.cooling
burst: Burst | @function.burst
deadzone: Deadzone | @function.deadzone
artillery: Artillery | @function.artillery
dual_feed: Dual Feed | @function.dual-feed
linear: Linear | @function.linear
projector: Projector | @function.projector
interceptor: Interceptor | @function.interceptor
precise: Precise | @function.precise
top_attack: Top Attack | @function.top-attack
high_angle: High Angle | @function.high-angle
blast: Blast | @payload.blast
cluster: Cluster | @payload.cluster
scatter: Scatter | @payload.scatter
exothermic: Exothermic | @payload.exothermic
illuminant: Illuminant | @payload.illuminant
obscurant: Obscurant | @payload.obscurant
distance: Distance | @payload.distance
penetration: Penetration | @payload.penetration
demolition: Demolition | @payload.demolition
laser_guided: Laser-Guided | @payload.laser-guided
semi_guided: Semi-Guided | @payload.semi-guided
anti_air: Anti-Air | @payload.anti-air
temperamental: Temperamental | @payload.temperamental
high_impact: High-Impact | @payload.high-impact
rating: Rating | The Type's own figure, such as an Intercept Bonus, Cooling, or a die to beat.
burnthrough: Burnthrough Range | @radar.burnthrough
burnthrough_heat: Burnthrough Heat
Equipment.capacity: Chipsets held
special: Special Chipsets | Those that it can hold, by name.
legend: Legend | The terrain that each letter stands for.
rows: Rows | A letter for each hex. A dot is Flatland.
levels: Levels | A mark for each hex, from 1 to 9, X for 10, and a to j for -1 to -10.
density: Density | @cover.density
robust: Robust | A Robust Structure's Density is its AP.
Mission.parts: Parts allowed | @assembly.parts-list
attrition_limit: Attrition limit | The Damage Steps at which this team loses; 0 for none.
bonus: Bonus objective
Defence.bonus: Bonus
Army.hidden: Hidden objective
revealed_in: Revealed in Round
wind_toward: Wind blows toward | Read like a Drift die; 0 has it rolled.
