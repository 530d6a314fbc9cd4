name: Standard deck
origin: house
cards:
  seize-the-moment: seize-the-moment
  comms-static: comms-static
  field-repair: field-repair
  overdrive: overdrive
  quick-recovery: quick-recovery
  double-tap: double-tap
  lock-on: lock-on
  evade: evade
  second-chance: second-chance
  weak-spot: weak-spot
  glancing-blow: glancing-blow
  redundant-systems: redundant-systems
