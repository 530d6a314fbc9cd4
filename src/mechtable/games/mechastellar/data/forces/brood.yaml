name: The brood
summary: Two kaiju, one of them old and cunning.
budget: 100
units:
  - {unit: behemoth, name: Old Tide, tier: skilled, traits: [brawler], commander: true}
  - {unit: behemoth, name: Spawn}
