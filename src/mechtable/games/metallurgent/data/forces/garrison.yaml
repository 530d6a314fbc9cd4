name: Garrison
summary: Two unknown walkers, with infantry and a carrier to hide.
platoons:
  - {name: Prime, units: [elite-sp, sp], classified: true}
  - {name: Pickets, units: [infantry, infantry, carrier]}
  - {name: Air, units: [jet], arrives: 3}
