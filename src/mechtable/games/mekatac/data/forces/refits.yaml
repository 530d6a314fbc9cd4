name: Refits
summary: Three familiar frames, rearmed with flame, heavy plasma and mortars. Size 20.
units:
  - unit: {like: firefly, name: Salamander, weapons: [large-flamethrower]}
  - unit: {like: jackal, name: Hyena, weapons: [plasma-cannon, small-flamethrower]}
  - unit:
      like: colossus
      name: Vulcan
      weapons:
        - fusion-cannon
        - {weapon: large-mortar, ammo: HE}
        - {weapon: small-mortar, ammo: AI}
        - laser-gun
