name: City guard
summary: A Champion, with tanks and a jet to wear the enemy down.
budget: 100
units:
  - {unit: champion, name: Bastion, tier: skilled, traits: [brawler], commander: true}
  - {unit: trooper}
  - {unit: trooper}
  - {unit: tank}
  - {unit: tank}
  - {unit: jet}
