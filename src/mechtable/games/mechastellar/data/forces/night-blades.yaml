name: Night Blades
summary: An Ace Duellist and a Skilled Changeling.
budget: 120
units:
  - {unit: duellist, name: Nightshade, tier: ace, traits: [brawler, slippery], commander: true}
  - {unit: changeling, name: Wisp, tier: skilled, traits: [deadeye]}
