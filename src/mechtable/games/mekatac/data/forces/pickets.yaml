name: Pickets
summary: A Jackal and a Firefly. Size 9.
units:
  - unit: jackal
  - unit: firefly
