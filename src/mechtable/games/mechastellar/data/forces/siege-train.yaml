name: Siege train
summary: A Land cruiser, a Rolling fortress, and a Juggernaut to ram a way through.
budget: 180
units:
  - {unit: land-cruiser, tier: ace, traits: [deadeye, charmed-life], commander: true}
  - {unit: juggernaut, tier: ace, traits: [perfect-moment]}
  - {unit: fortress}
  - {unit: raider}
