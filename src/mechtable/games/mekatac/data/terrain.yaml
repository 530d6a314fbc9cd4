rough: {name: Rough ground, look: rough, extra: 1, origin: rulebook}
light-woods: {name: Light woods, look: woods, extra: 1, cover: light, origin: rulebook}
heavy-woods: {name: Heavy woods, look: heavy-woods, extra: 2, cover: heavy, origin: rulebook}
water: {name: Water, look: water, extra: 1, water: true, origin: rulebook}
# The next three move as the sheet says; their cover is house-made.
light-urban: {name: Light urban, look: urban, extra: 1, cover: light, origin: house}
heavy-urban: {name: Heavy urban, look: heavy-urban, extra: 2, cover: heavy, origin: house}
fortification: {name: Fortification, look: fortification, extra: 3, cover: fortified, origin: house}
hill: {name: Hill, look: hill, solid: true, origin: house}
building: {name: Building, look: building, solid: true, origin: house}
road: {name: Road, look: road, origin: house}
