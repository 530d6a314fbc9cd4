name: Pickets
summary: A Halberd, which is a Lancer in another shell, and a Firefly. Size 11.
units:
  - unit: {like: lancer, name: Halberd, art: halberd}
  - unit: firefly
