name: Patrol
summary: A Lancer and a Jackal. Size 12.
units:
  - unit: lancer
  - unit: jackal
