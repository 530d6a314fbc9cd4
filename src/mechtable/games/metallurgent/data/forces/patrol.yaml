name: Border patrol
summary: Two tanks and a truck.
platoons:
  - {name: Armour, units: [tank, tank]}
  - {name: Scout, units: [truck]}
