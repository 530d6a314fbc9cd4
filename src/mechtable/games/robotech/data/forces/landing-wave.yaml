name: Landing wave
summary: Twelve Regults, six artillery pods and two Glaugs. 220 points.
faction: zentraedi
squadrons:
  - card: regult-attrition-squadron
    attached: [{card: glaug}]
  - card: regult-artillery-squadron
    attached: [{card: glaug}]
