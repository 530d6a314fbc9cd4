game: robotech
title: Street fight
summary: An upgraded garrison holds the island's city against a wave of battlepods. 220 points.
map: island-city
sides:
  - {name: Blue, force: island-guard}
  - {name: Red, force: landing-wave}
options: {zone_depth: 8}
