name: Zentraedi sample army
summary: The overview's 300 points. Twenty-five battlepods under three Glaugs.
faction: zentraedi
squadrons:
  - card: regult-attrition-squadron
    attached: [{card: glaug}]
  - card: regult-recon-squadron
  - card: regult-artillery-squadron
    attached: [{card: glaug}]
