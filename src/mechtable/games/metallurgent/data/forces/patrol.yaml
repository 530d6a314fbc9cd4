name: Border patrol
summary: Three tanks and a truck.
platoons:
  - {name: Armour, units: [tank, tank, tank]}
  - {name: Scout, units: [truck]}
