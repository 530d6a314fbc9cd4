name: White Comet
summary: An Ace Prototype and its Battle-Tested wingman.
budget: 120
units:
  - {unit: prototype, name: Comet, tier: ace, traits: [sixth-sense], commander: true}
  - {unit: changeling, name: Swift, tier: battle-tested}
