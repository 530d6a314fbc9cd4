name: Anvil pair
summary: A Biped and a Reverse-Joint sniper.
platoons:
  - {units: [journeyman]}
  - {units: [needle]}
