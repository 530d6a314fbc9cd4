name: Vanguard
summary: A flyer, a jumper and a walking gun battery. Size 20.
units:
  - unit: kestrel
  - unit: lancer
  - unit: bastion
