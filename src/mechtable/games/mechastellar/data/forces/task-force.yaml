name: Task force
summary: A Carrier with an Elite captain, and a wing to launch from it.
budget: 210
units:
  - {unit: carrier, name: Meridian, tier: skilled, traits: [deadeye], commander: true}
  - {unit: prototype, name: Paladin, tier: ace, traits: [killer-instinct]}
  - {unit: changeling, name: Kestrel, tier: battle-tested}
  - {unit: marksman}
  - {unit: trooper}
  - {unit: trooper}
