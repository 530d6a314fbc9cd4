name: Pickets
summary: A Lancer and a Firefly. Size 11.
units:
  - unit: lancer
  - unit: firefly
