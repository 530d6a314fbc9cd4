name: Island guard
summary: Valkyries with nose lasers, and Destroids with a commander and air-bursts. 220 points.
faction: uedf
squadrons:
  - card: valkyrie-squadron
    upgrades: [nose-lasers]
  - card: armored-destroid-squadron
    attached:
      - {card: defender-destroid-squad, upgrades: [air-burst-munitions]}
      - {card: defender-destroid-squad}
      - {card: command-destroid, given_to: 1}
