name: Line company
summary: A Skilled Prototype with a balanced squad.
budget: 125
units:
  - {unit: prototype, tier: skilled, traits: [deadeye], commander: true}
  - {unit: raider}
  - {unit: marksman}
  - {unit: trooper}
  - {unit: trooper}
