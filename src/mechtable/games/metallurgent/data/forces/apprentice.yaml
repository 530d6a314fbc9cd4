name: One Journeyman
summary: A single all-round Biped.
platoons:
  - {units: [journeyman]}
