name: Garrison
summary: An unknown walker, with infantry and carriers to hide.
platoons:
  - {name: Prime, units: [elite-sp], classified: true}
  - {name: Pickets, units: [infantry, infantry, carrier]}
  - {name: Air, units: [jet], arrives: 3}
