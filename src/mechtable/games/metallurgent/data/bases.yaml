# The Strider's Load Tolerance is the book's sample track.
strider:
  {name: Strider, chassis: biped, ap: 18, ke: 4, ce: 4, te: 4, load: 9, drain: 2, dodge_bonus: 2, dodge_cost: 3,
   cruise: 6, manoeuvre_cost: 2, initiative: 4,
   tolerance: [{load: 20, cruise: 1, flank: 4, initiative: 2}, {load: 22, flank: 4, initiative: 2}, {load: 26, flank: 3, initiative: 1},
               {load: 30, flank: 2}, {load: 32, cruise: -1, flank: 2, initiative: -1}]}
sprinter:
  {name: Sprinter, chassis: biped, ap: 15, ke: 3, ce: 3, te: 4, load: 8, drain: 3, dodge_bonus: 3, dodge_cost: 3,
   cruise: 7, manoeuvre_cost: 2, initiative: 5,
   tolerance: [{load: 22, cruise: 1, flank: 5, initiative: 2}, {load: 25, flank: 5, initiative: 2}, {load: 29, flank: 4, initiative: 1},
               {load: 34, flank: 3}, {load: 36, cruise: -1, flank: 3, initiative: -1}]}
heron:
  {name: Heron, chassis: reverse-joint, ap: 16, ke: 3, ce: 3, te: 4, load: 8, drain: 2, dodge_bonus: 2, dodge_cost: 3,
   cruise: 5, manoeuvre_cost: 2, initiative: 6,
   tolerance: [{load: 18, cruise: 1, flank: 5, initiative: 2}, {load: 19, flank: 5, initiative: 2}, {load: 23, flank: 4, initiative: 1},
               {load: 26, flank: 3}, {load: 28, cruise: -1, flank: 3, initiative: -1}]}
stilt:
  {name: Stilt, chassis: reverse-joint, ap: 19, ke: 4, ce: 4, te: 3, load: 10, drain: 3, dodge_bonus: 1, dodge_cost: 3,
   cruise: 5, manoeuvre_cost: 3, initiative: 4,
   tolerance: [{load: 22, cruise: 1, flank: 5, initiative: 2}, {load: 25, flank: 5, initiative: 2}, {load: 29, flank: 4, initiative: 1},
               {load: 34, flank: 3}, {load: 36, cruise: -1, flank: 3, initiative: -1}]}
trestle:
  {name: Trestle, chassis: quadruped, ap: 24, ke: 5, ce: 5, te: 4, load: 16, drain: 3, dodge_bonus: 1, dodge_cost: 4,
   cruise: 4, manoeuvre_cost: 3, initiative: 2,
   tolerance: [{load: 30, cruise: 1, flank: 4, initiative: 2}, {load: 33, flank: 4, initiative: 2}, {load: 39, flank: 3, initiative: 1},
               {load: 45, flank: 2}, {load: 48, cruise: -1, flank: 2, initiative: -1}]}
sawhorse:
  {name: Sawhorse, chassis: quadruped, ap: 20, ke: 4, ce: 4, te: 4, load: 12, drain: 2, dodge_bonus: 2, dodge_cost: 4,
   cruise: 5, manoeuvre_cost: 2, initiative: 3,
   tolerance: [{load: 24, cruise: 1, flank: 4, initiative: 2}, {load: 26, flank: 4, initiative: 2}, {load: 31, flank: 3, initiative: 1},
               {load: 36, flank: 2}, {load: 38, cruise: -1, flank: 2, initiative: -1}]}
crawler:
  {name: Crawler, chassis: tracks, ap: 28, ke: 7, ce: 6, te: 4, load: 20, drain: 3, dodge_bonus: 0, dodge_cost: 6,
   cruise: 4, manoeuvre_cost: 2, initiative: 1,
   tolerance: [{load: 31, cruise: 1, flank: 3, initiative: 2}, {load: 34, flank: 3, initiative: 2}, {load: 41, flank: 2, initiative: 1},
               {load: 47, flank: 1}, {load: 50, cruise: -1, flank: 1, initiative: -1}]}
caisson:
  {name: Caisson, chassis: tracks, ap: 23, ke: 6, ce: 5, te: 4, load: 15, drain: 2, dodge_bonus: 1, dodge_cost: 5,
   cruise: 5, manoeuvre_cost: 2, initiative: 2,
   tolerance: [{load: 26, cruise: 1, flank: 4, initiative: 2}, {load: 29, flank: 4, initiative: 2}, {load: 34, flank: 3, initiative: 1},
               {load: 39, flank: 2}, {load: 42, cruise: -1, flank: 2, initiative: -1}]}
dray:
  {name: Dray, chassis: wheels, ap: 19, ke: 4, ce: 4, te: 3, load: 12, drain: 2, dodge_bonus: 1, dodge_cost: 3,
   cruise: 6, manoeuvre_cost: 2, initiative: 4,
   tolerance: [{load: 24, cruise: 1, flank: 4, initiative: 2}, {load: 26, flank: 4, initiative: 2}, {load: 31, flank: 3, initiative: 1},
               {load: 36, flank: 2}, {load: 38, cruise: -1, flank: 2, initiative: -1}]}
wain:
  {name: Wain, chassis: wheels, ap: 16, ke: 3, ce: 3, te: 3, load: 10, drain: 2, dodge_bonus: 2, dodge_cost: 3,
   cruise: 7, manoeuvre_cost: 2, initiative: 5,
   tolerance: [{load: 22, cruise: 1, flank: 5, initiative: 2}, {load: 25, flank: 5, initiative: 2}, {load: 29, flank: 4, initiative: 1},
               {load: 34, flank: 3}, {load: 36, cruise: -1, flank: 3, initiative: -1}]}
skimmer:
  {name: Skimmer, chassis: hover, ap: 12, ke: 2, ce: 2, te: 3, load: 6, drain: 3, dodge_bonus: 3, dodge_cost: 2,
   cruise: 8, manoeuvre_cost: 1, initiative: 8,
   tolerance: [{load: 15, cruise: 1, flank: 5, initiative: 2}, {load: 16, flank: 5, initiative: 2}, {load: 20, flank: 4, initiative: 1},
               {load: 22, flank: 3}, {load: 24, cruise: -1, flank: 3, initiative: -1}]}
barge:
  {name: Barge, chassis: hover, ap: 16, ke: 3, ce: 3, te: 3, load: 9, drain: 4, dodge_bonus: 2, dodge_cost: 3,
   cruise: 7, manoeuvre_cost: 2, initiative: 6,
   tolerance: [{load: 21, cruise: 1, flank: 4, initiative: 2}, {load: 23, flank: 4, initiative: 2}, {load: 28, flank: 3, initiative: 1},
               {load: 32, flank: 2}, {load: 34, cruise: -1, flank: 2, initiative: -1}]}
