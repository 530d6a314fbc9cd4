name: Grand army
summary: Something of everything, round a Champion and a Carrier.
budget: 250
units:
  - {unit: champion, name: Colossus, tier: ace, traits: [killer-instinct], commander: true}
  - {unit: carrier, name: Vigilant, tier: battle-tested}
  - {unit: prototype, name: Valiant, tier: skilled, traits: [deadeye]}
  - {unit: marksman}
  - {unit: marksman}
  - {unit: raider}
  - {unit: trooper}
  - {unit: trooper}
  - {unit: trooper}
  - {unit: tank}
  - {unit: jet}
