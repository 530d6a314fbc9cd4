name: UEDF patrol
summary: Two Valkyries and two Tomahawks, on house-made cards. 85 points.
faction: UEDF
squadrons:
  - card:
      like: valkyrie-squadron
      name: Valkyrie Flight
      cost: 45
      mecha: [{unit: vf-1j}, {unit: vf-1a}]
  - card:
      like: armored-destroid-squadron
      name: Tomahawk Pair
      cost: 40
      mecha: [{unit: tomahawk, count: 2}]
