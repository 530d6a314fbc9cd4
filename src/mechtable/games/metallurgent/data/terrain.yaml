rough: {name: Rough, look: rough, types: [rough], origin: rulebook}
pavement: {name: Pavement, look: pavement, types: [pavement], origin: rulebook}
mud: {name: Mud, look: mud, types: [mud], origin: rulebook}
sand: {name: Sand, look: sand, types: [sand], origin: rulebook}
ice: {name: Ice, look: ice, types: [ice], origin: rulebook}
snow: {name: Snow, look: snow, types: [snow], origin: rulebook}
lava: {name: Lava, look: lava, types: [lava], origin: rulebook}
shallows: {name: Water, look: water, types: [water], depth: 1, origin: rulebook}
river: {name: Deep Water, look: deep-water, types: [water], depth: 2, origin: rulebook}
pool: {name: Pool, look: abyss, types: [water], depth: 3, origin: rulebook}
woods: {name: Woods, look: woods, types: [woods], density: 2, height: 3, origin: rulebook}
heavy-woods: {name: Heavy Woods, look: heavy-woods, types: [woods], density: 4, height: 3, origin: rulebook}
hedge: {name: Hedge, look: canopy, density: 2, height: 2}
scrap: {name: Scrap, look: debris, types: [rough], density: 2, height: 2}
wall: {name: Wall, look: wall, structure: true, density: 3, height: 1}
house: {name: House, look: building, structure: true, density: 4, height: 2, garrison: true}
office: {name: Office Block, look: building, structure: true, density: 5, height: 4, garrison: true}
garage: {name: Parking Garage, look: wall, structure: true, density: 12, height: 3}
bunker: {name: Bunker, look: wall, structure: true, robust: true, density: 20, resistance: 5, height: 2, garrison: true}
furnace: {name: Furnace, look: building, structure: true, robust: true, density: 99, resistance: 8, height: 3}
bridge: {name: Bridge, look: bridge, structure: true, robust: true, density: 20, resistance: 5, types: [water], depth: 2}
