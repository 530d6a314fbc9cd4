barricade: {name: Barricade, look: wall, cover: true, destructible: true}
wall: {name: Wall, look: wall, blocks_sight: true, destructible: true}
building: {name: Building, look: building, blocks_sight: true, high_ground: 1, destructible: true}
tower: {name: Tower, look: building, blocks_sight: true, high_ground: 2, destructible: true}
hill: {name: Hill, look: hill, blocks_sight: true, high_ground: 1}
mountain: {name: Mountain, look: hill, blocks_sight: true, obscuring: true, high_ground: 2}
rock: {name: Rock, look: rock, blocks_sight: true}
forest: {name: Forest, look: woods, obscuring: true}
crater: {name: Crater, look: crater, cover: true}
lake: {name: Deep water, look: water, deep_water: true}
shelter: {name: Camouflage net, look: canopy, cover: true, overhead: true, destructible: true}
debris: {name: Debris, look: debris, cover: true, destructible: true}
small-asteroid: {name: Small asteroid, look: asteroid, blocks_sight: true, destructible: true}
asteroid: {name: Asteroid, look: asteroid, blocks_sight: true, high_ground: 1}
road: {name: Road, look: road}
