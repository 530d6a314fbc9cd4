name: Zentraedi scouts
summary: Nine Regults and a Glaug, on house-made cards. 85 points.
faction: zentraedi
squadrons:
  - card:
      like: regult-attrition-squadron
      name: Regult Patrol
      cost: 47
      mecha: [{unit: regult, count: 7}]
  - card:
      like: regult-recon-squadron
      name: Officer's Escort
      cost: 38
      mecha: [{unit: glaug}, {unit: regult, count: 2}]
