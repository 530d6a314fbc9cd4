# "Title | help" for the fields of forms, by `Model.field` or `field`. Help of @SLUG quotes that rule.
budget: Budget (size) | The most that the mechs' sizes may add up to.
Force.units: Mechs
Member.unit: Mech
Member.name: Call sign | A name of its own, if you like.
frame: Frame | @house.spaces
ammo: Ammunition | @ammo.choose-type
system: System | Which of the rules for equipment it follows.
spaces: Spaces | For each class of mech. A class that is left out cannot carry it.
Equipment.hits: Extra hits
Equipment.hex_move: Extra move | In the hex game's points, which the open table doubles.
frame_percent: Frame's hits kept (%) | Wings, for one, keep 80.
size_class: Class
Frame.hex_move: Move | In the hex game's points, which the open table doubles.
initiative: Initiative | Added to its D10 each turn.
base: Base (in)
punch: Punch damage
kick: Kick damage
melee_weapon: Melee weapon damage
family: Family | Launchers, guns and mortars take a type of ammunition. Plasma, flames and mortars have rules of their own.
Weapon.size: Spaces
damage: Damage | Such as 3d6+1.
range: Range (in)
shots: Shots | Leave it empty for a weapon that never runs out.
copies: Copies in the deck
Feature.height: Height (in) | For a solid piece only.
extra: Extra MP an inch
water: Water | @move.water
solid: Solid | A block with a flat top, such as a hill or a building.
deck: Action cards
