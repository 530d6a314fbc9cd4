name: Night raiders
summary: Two quick Anvils for close work, and a spotter.
platoons:
  - {units: [firebrand]}
  - {units: [spark]}
  - {units: [lamplighter]}
