name: River watch
summary: Guns and snipers that want to keep their distance.
budget: 125
units:
  - {unit: prototype, name: Warden, commander: true}
  - {unit: marksman}
  - {unit: marksman}
  - {unit: trooper}
  - {unit: trooper}
  - {unit: tank}
  - {unit: tank}
