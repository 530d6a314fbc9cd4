uedf:
  name: UEDF
  summary: Earth's defence force, with transforming Valkyries and heavy Destroids.
  rationed: {VF-1S: 2}
  origin: rulebook
zentraedi:
  name: Zentraedi
  summary: Giant invaders who field swarms of cheap battlepods.
  origin: rulebook
