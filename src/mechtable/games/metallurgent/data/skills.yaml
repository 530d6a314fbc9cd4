# The book's Skill list is missing, so every effect here is house-made. Six names are the book's.
light-step:
  {name: Light Step, spec: battlemaster, branch: Outrider, price: 1, summary: "Forty tons, and hardly a footprint.",
   abilities: [{modifier: {flank: 1}}]}
quick-off-the-mark:
  {name: Quick off the Mark, spec: battlemaster, branch: Outrider, price: 1, parent: Light Step, summary: Moving before the order is finished.,
   abilities: [{modifier: {initiative: 1}}]}
lightning-strike:
  {name: Lightning Strike, spec: battlemaster, branch: Outrider, price: 2, summary: The shot is taken between one stride and the next.,
   abilities: [{moment: attacking, condition: flanking, modifier: {dice: 2}}]}
second-wind:
  {name: Second Wind, spec: battlemaster, branch: Outrider, price: 3, last: true, summary: There is always a little more in the legs.,
   abilities: [{modifier: {flanks: 1}}]}

braced:
  {name: Braced, spec: guardian, branch: Bastion, price: 1, summary: "Feet apart, shoulder in.",
   abilities: [{modifier: {block: 2}}]}
eyes-up:
  {name: Eyes Up, spec: guardian, branch: Bastion, price: 1, parent: Braced, summary: Watch the barrel and not the shell.,
   abilities: [{modifier: {intercept: 1}}]}
rolled-edges:
  {name: Rolled Edges, spec: guardian, branch: Bastion, price: 2, summary: Every plate is offered at a slant.,
   abilities: [{moment: defending, modifier: {damage: -1}}]}
hull-down:
  {name: Hull Down, spec: guardian, branch: Bastion, price: 3, last: true, summary: Dug in for whatever the next Round brings.,
   abilities: [{moment: defending, sustained: true, late: true, cost: {energy: 2}, modifier: {target_number: 1}}]}

range-tables:
  {name: Range Tables, spec: heavy-gunner, branch: Bombardier, price: 1, summary: "Learned by heart, wind and all.",
   abilities: [{moment: attacking, condition: indirect, modifier: {dice: 1}}]}
walk-it-in:
  {name: Walk It In, spec: heavy-gunner, branch: Bombardier, price: 1, parent: Range Tables, summary: Even the misses are close.,
   abilities: [{modifier: {drift: -2}}]}
extra-charge:
  {name: Extra Charge, spec: heavy-gunner, branch: Bombardier, price: 2, summary: One more bag than the manual allows.,
   abilities: [{moment: attacking, condition: area, uses: 1, per: round, cost: {heat: 2}, modifier: {damage: 4}}]}
time-on-target:
  {name: Time on Target, spec: heavy-gunner, branch: Bombardier, price: 3, last: true, summary: It lands when and where it was promised.,
   abilities: [{moment: attacking, condition: indirect, uses: 1, per: round, modifier: {criterion: -1}}]}

practised-perfection:
  {name: Practised Perfection, spec: marksmech, branch: Specialist, price: 1, summary: "Ten thousand rounds on the range, all of them far off.",
   abilities: [{moment: attacking, condition: ranged, beyond: 7, modifier: {dice: 1}}]}
trigger-discipline:
  {name: Trigger Discipline, spec: marksmech, branch: Specialist, price: 1, parent: Practised Perfection, summary: Wait for the runner to run straight.,
   abilities: [{moment: attacking, condition: [ranged, enemy-flanking], modifier: {dice: 1}}]}
critical-assessment:
  {name: Critical Assessment, spec: marksmech, branch: Specialist, price: 2, summary: A cracked plate is an invitation.,
   abilities: [{moment: attacking, condition: [ranged, enemy-damaged], modifier: {damage: 2}}]}
in-the-zone:
  {name: In the Zone, spec: marksmech, branch: Specialist, price: 3, last: true, summary: "The world slows down, at some cost to the batteries.",
   abilities: [{moment: attacking, condition: ranged, sustained: true, cost: {energy: 3}, modifier: {criterion: -1}}]}

lunge:
  {name: Lunge, spec: pugilist, branch: Brawler, price: 1, summary: The last thirty metres are the easy part.,
   abilities: [{moment: upkeep, cost: {heat: 2}, modifier: {speed: 1}}]}
follow-through:
  {name: Follow Through, spec: pugilist, branch: Brawler, price: 1, parent: Lunge, summary: Aim for a spot behind them.,
   abilities: [{moment: attacking, condition: unarmed, modifier: {damage: 2}}]}
infighter:
  {name: Infighter, spec: pugilist, branch: Brawler, price: 2, summary: Happiest inside the other one's reach.,
   abilities: [{moment: attacking, condition: melee, modifier: {dice: 2}}]}
wrack-and-ruin:
  {name: Wrack and Ruin, spec: pugilist, branch: Brawler, price: 3, last: true, summary: The whole weight of the machine behind one blow.,
   abilities: [{moment: attacking, condition: melee, uses: 1, per: round, cost: {manoeuvre: 1}, modifier: {damage: 8}}]}

lean-burn:
  {name: Lean Burn, spec: professional, branch: Journeywork, price: 1, summary: Nothing is switched on that need not be.,
   abilities: [{modifier: {output: 1}}]}
soft-hands:
  {name: Soft Hands, spec: professional, branch: Journeywork, price: 1, parent: Lean Burn, summary: No movement is made twice.,
   abilities: [{modifier: {manoeuvre_cost: -1}}]}
short-bursts:
  {name: Short Bursts, spec: professional, branch: Journeywork, price: 2, summary: A cool barrel lasts all day.,
   abilities: [{modifier: {weapon_heat: -1}}]}
clockwork:
  {name: Clockwork, spec: professional, branch: Journeywork, price: 3, last: true, summary: "A second, smaller Upkeep, fitted into the gaps.",
   abilities: [{moment: emergency-upkeep, modifier: {energy: 3, heat: -2}}]}

seen-worse:
  {name: Seen Worse, spec: roughrider, branch: Diehard, price: 1, summary: That needle always sits in the red.,
   abilities: [{condition: damaged, modifier: {heat_tolerance: 4}}]}
limp-home:
  {name: Limp Home, spec: roughrider, branch: Diehard, price: 1, parent: Seen Worse, summary: It runs better with a few bits missing.,
   abilities: [{condition: damaged, modifier: {cruise: 1}}]}
spite:
  {name: Spite, spec: roughrider, branch: Diehard, price: 2, summary: Now it is personal.,
   abilities: [{moment: attacking, condition: damaged, modifier: {dice: 1}}]}
not-today:
  {name: Not Today, spec: roughrider, branch: Diehard, price: 3, last: true, summary: The blow is taken on something already broken.,
   abilities: [{moment: defending, condition: damaged, uses: 2, modifier: {damage: -12}}]}

fieldcraft:
  {name: Fieldcraft, spec: scout, branch: Pathfinder, price: 1, summary: Any hedge will do.,
   abilities: [{moment: defending, condition: cover, modifier: {dice: -1}}]}
smoke-reader:
  {name: Smoke Reader, spec: scout, branch: Pathfinder, price: 1, parent: Fieldcraft, summary: It swirls wherever something moves.,
   abilities: [{moment: attacking, condition: occluded, modifier: {dice: 1}}]}
trailblazer:
  {name: Trailblazer, spec: scout, branch: Pathfinder, price: 2, summary: There is a way through that is not on the map.,
   abilities: [{modifier: {cruise: 1}}]}
call-the-shots:
  {name: Call the Shots, spec: scout, branch: Pathfinder, price: 3, last: true, summary: "“Left of the chimney, two fingers, now.”",
   abilities: [{modifier: {paints: 1}}]}

parting-gift:
  {name: Parting Gift, spec: stuntmech, branch: Improviser, price: 1, summary: An empty gun is still two tons of steel.,
   abilities: [{modifier: {throw: 2}}]}
good-arm:
  {name: Good Arm, spec: stuntmech, branch: Improviser, price: 1, parent: Parting Gift, summary: "Stock first, with plenty of spin.",
   abilities: [{modifier: {throw: 8}}]}
hot-wired:
  {name: Hot-Wired, spec: stuntmech, branch: Improviser, price: 2, summary: The safety interlocks make good fuses.,
   abilities: [{sustained: true, modifier: {weapon_energy: -1, weapon_heat: 1}}]}
trick-shot:
  {name: Trick Shot, spec: stuntmech, branch: Improviser, price: 3, last: true, summary: "Off the road, under the skirt.",
   abilities: [{moment: attacking, condition: ballistic, uses: 1, per: round, cost: {energy: 1}, modifier: {target_number: -2}}]}

clean-code:
  {name: Clean Code, spec: technician, branch: Wirehead, price: 1, summary: Faults are easy to find in a tidy loom.,
   abilities: [{modifier: {refresh_cost: -1}}]}
watchdog:
  {name: Watchdog, spec: technician, branch: Wirehead, price: 1, parent: Clean Code, summary: A little routine that never sleeps.,
   abilities: [{moment: upkeep, condition: faulty, modifier: {errors: -1}}]}
sensor-fusion:
  {name: Sensor Fusion, spec: technician, branch: Wirehead, price: 2, summary: Every return is squeezed for what it knows.,
   abilities: [{moment: attacking, condition: enemy-painted, modifier: {dice: 1}}, {moment: attacking, condition: enemy-locked, modifier: {dice: 1}}]}
ghost-returns:
  {name: Ghost Returns, spec: technician, branch: Wirehead, price: 3, last: true, summary: Their sights are quite sure that you are over there.,
   abilities: [{moment: defending, condition: ranged, uses: 1, per: round, cost: {energy: 1}, modifier: {criterion: 1}}]}
