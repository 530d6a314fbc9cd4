name: Zentraedi scouts
summary: Seven Regults, a missile pod and a Glaug, on house-made cards. 85 points.
faction: Zentraedi
squadrons:
  - card:
      like: regult-attrition-squadron
      name: Regult Patrol
      cost: 33
      mecha: [{unit: regult, count: 5}]
  - card:
      like: regult-recon-squadron
      name: Officer's Escort
      cost: 52
      mecha: [{unit: glaug}, {unit: regult, count: 2}, {unit: gluuhaug-regult}]
