name: The horde
summary: A kaiju, two Elite pilots and all who would follow them.
budget: 250
units:
  - {unit: behemoth, name: Worldbreaker, tier: ace, traits: [sixth-sense], commander: true}
  - {unit: duellist, name: Viper, tier: skilled, traits: [slippery]}
  - {unit: changeling, name: Shrike, tier: skilled, traits: [deadeye]}
  - {unit: raider}
  - {unit: marksman}
  - {unit: trooper}
  - {unit: trooper}
  - {unit: tank}
  - {unit: tank}
  - {unit: tank}
