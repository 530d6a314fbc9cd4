# "Title | help" for the fields of forms, by `Model.field` or `field`. Help of @SLUG quotes that rule.
monster: Monster's name
sheet: Pilot's sheet
City.map: Map | S is the start, L the lab, P the power plant, R the reactor, a dot the city, and a dash off the map.
track: Life track | @state.bands
Band.state: State
Band.boxes: Boxes | For 1 pilot, for 2, and so on. The last figure serves any larger squad.
hits: Hits | @hit.difference
blows: Blows | For each blow, the parts that the pilot picks from, with the damage that each would take.
locks_abilities: No abilities this turn
extra_figure: Extra figure | @hit.extra-figure
Hit.rule: Rule | Its line in the rule reference, if it has one.
Trampling.figures: Figures | For each total from 2 to 12. XXX/.X. is a T.
panic: Figures in Panic | These take the place of the usual ones.
heads: On heads | The damage for 1, 2 and 3 points.
tails: On tails | The figures for 1, 2 and 3 points.
parts: Damage boxes
grid: Ability grid | @grid.unlock
numbers: Numbers | Row by row.
rows: Rows' abilities
columns: Columns' abilities
circles: Uses | @ability.circle-colour
dice_by_gap: Attack dice by gap | For gaps of 0 to 5 between the pilot's two dice.
any: Any colour
reroll_from: Re-rolls | The least total that gives each.
Sheet.figures: Attack figures
one_colour: Bonus in one colour
always: Bonus in any colours
pilots: Pilots' names | The option "Pilots" says how many play.
