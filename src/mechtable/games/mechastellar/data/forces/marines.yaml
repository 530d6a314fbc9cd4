name: Marines
summary: Amphibious Raiders that can arrive by ambush, led by a Duellist.
budget: 125
units:
  - {unit: duellist, name: Barracuda, tier: skilled, traits: [brawler], commander: true}
  - {unit: raider}
  - {unit: raider}
  - {unit: trooper}
  - {unit: jet}
