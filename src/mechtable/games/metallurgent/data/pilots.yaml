marit:
  {name: Marit Oske, lifepath: barge-child, profession: surveyor,
   developments: [{attribute: investigation}, {attribute: intuition}, {proficiency: natural}]}
dovic:
  {name: Dovic Pell, lifepath: works-town, profession: fitter, xp: 7, sorties: 3, spec: guardian, skills: [braced, rolled-edges],
   developments: [{attribute: endurance}, {attribute: composure}, {proficiency: electrical}]}
