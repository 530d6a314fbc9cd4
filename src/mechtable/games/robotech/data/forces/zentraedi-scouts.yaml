name: Zentraedi scouts
summary: Seven Regults and a Glaug, on house-made cards. 71 points.
faction: zentraedi
squadrons:
  - card:
      like: regult-attrition-squadron
      name: Regult Patrol
      cost: 33
      mecha: [{unit: regult, count: 5}]
  - card:
      like: regult-recon-squadron
      name: Officer's Escort
      cost: 38
      mecha: [{unit: glaug}, {unit: regult, count: 2}]
