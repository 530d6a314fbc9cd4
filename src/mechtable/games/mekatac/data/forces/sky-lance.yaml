name: Sky lance
summary: Two flyers and two Lancers. Size 20.
units:
  - unit: kestrel
  - unit: kestrel
  - unit: lancer
  - unit: lancer
