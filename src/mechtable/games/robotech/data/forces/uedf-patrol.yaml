name: UEDF patrol
summary: Three Valkyries and two Tomahawks, on house-made cards. 100 points.
faction: uedf
squadrons:
  - card:
      like: valkyrie-squadron
      name: Valkyrie Flight
      cost: 60
      mecha: [{unit: vf-1j}, {unit: vf-1a, count: 2}]
  - card:
      like: armored-destroid-squadron
      name: Tomahawk Pair
      cost: 40
      mecha: [{unit: tomahawk, count: 2}]
