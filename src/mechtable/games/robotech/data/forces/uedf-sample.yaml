name: UEDF sample army
summary: The overview's 300 points. Eight Valkyries, four Tomahawks and two Phalanxes.
faction: uedf
squadrons:
  - card: valkyrie-squadron
    attached: [{card: valkyrie-squad}, {card: vef-1}, {card: vf-1s}]
  - card: armored-destroid-squadron
    attached: [{card: phalanx-destroid-squad}]
