name: Corsairs
summary: A stolen Carrier, an Ace Duellist and a pack of Raiders.
budget: 210
units:
  - {unit: carrier, name: Black Gull, tier: battle-tested, commander: true}
  - {unit: duellist, name: Cutlass, tier: ace, traits: [sixth-sense]}
  - {unit: changeling, name: Magpie, tier: skilled, traits: [slippery]}
  - {unit: raider}
  - {unit: raider}
  - {unit: tank, name: Gun pod}
