name: Border patrol
summary: A Raider leads a Trooper and a Marksman.
units:
  - {unit: raider, name: Lancer, commander: true}
  - {unit: trooper, name: Bulwark}
  - {unit: marksman, name: Hawkeye}
