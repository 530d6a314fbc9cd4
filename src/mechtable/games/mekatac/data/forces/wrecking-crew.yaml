name: Wrecking crew
summary: Two fast brawlers and a Colossus. Size 20.
units:
  - unit: firefly
  - unit: jackal
  - unit: colossus
