name: The brood
summary: Two kaiju, one of them old and cunning.
budget: 100
units:
  - {unit: behemoth, name: Old Tide, tier: ace, traits: [brawler], commander: true}
  - {unit: behemoth, name: Spawn}
