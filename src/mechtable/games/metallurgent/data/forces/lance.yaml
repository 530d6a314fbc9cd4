name: Four Anvils
summary: Vanguard, Defender, Commander and Artillerist.
platoons:
  - {units: [journeyman]}
  - {units: [bulwark]}
  - {units: [overseer]}
  - {units: [drop-hammer]}
