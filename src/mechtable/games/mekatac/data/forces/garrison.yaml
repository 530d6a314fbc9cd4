name: Garrison
summary: Two Bastions. Size 20.
units:
  - unit: bastion
  - unit: bastion
