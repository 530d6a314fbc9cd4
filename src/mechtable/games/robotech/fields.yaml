# "Title | help" for the fields of forms, by `Model.field` or `field`. Help of @SLUG quotes that rule.
limit: Points limit | @house.game-size
Force.faction: Faction | @army.faction
squadrons: Squadrons | @army.core
Roster.card: Core card
Roster.name: Squadron's name
attached: Support and special cards | @army.attached
upgrades: Upgrades | @army.upgrade-cost
given_to: Given to | Which of the squadron's mecha, counted from 1, gets what the card grants.
Brought.unit: Mecha
Card.cost: Points
BuiltIn.cost: Points
Card.type: Type | @army.force-card
family: Family | A core card's kind, and the kind of core card that any other must join.
grants: Grants | An upgrade for one mecha of the squadron.
sole: One to a squadron | It cannot join a squadron that already has its mecha.
built_in: Upgrades on offer | @army.upgrade-whole-card
rationed: Limits | The most mecha of a model that one army may hold.
model: Model | Variants of one mecha share it, for a faction's limits.
mdc: MDC | The damage that it can take.
leadership: Leadership | @stat.leadership
base: Base (in)
jamming: Jamming | @house.jamming
modes: Modes | One profile, or one for each form of a mecha that transforms.
spd: SPD | How far it moves, in inches.
pil: PIL | Added to dodges, blows and parries.
gn: GN | Added to shots.
df: DF | What a shot must reach to hit it.
flight: Flight | It moves over terrain and bases.
aloof: Never engages | It may not move into contact with an enemy.
replaces: Replaces | The name of the weapon that this one takes the place of.
range: Range (in)
md: MD | Mega-Damage; of a missile, for each one that lands.
ammo: Ammo | @house.ammo
volley: Volley | @house.volley
missile: Missile | Anti-missile fire can stop it.
anti_missile: Anti-Missile | @house.anti-missile
blast: Blast | @house.blast
rear_fire: Rear Fire | It fires all round.
beam: Beam | It is drawn as a beam, which changes no rule.
Feature.height: Height (in) | For hills and buildings only.
