name: Landing wave
summary: Twelve Regults, six artillery pods and a Glaug. 195 points.
faction: zentraedi
squadrons:
  - card: regult-attrition-squadron
    attached: [{card: glaug}]
  - card: regult-artillery-squadron
