laser-gun:
  {name: Laser Gun, family: beam, size: 1, damage: 1d4, range: 12, origin: rulebook}
laser-cannon:
  {name: Laser Cannon, family: beam, size: 2, damage: 1d8, range: 18, origin: rulebook}
particle-accelerator:
  {name: Particle Accelerator, family: beam, size: 3, damage: 1d12, range: 24, origin: rulebook}
small-missile:
  {name: Small Missile, family: missile, size: 1, damage: 1d10, range: 24, shots: 6, origin: rulebook}
medium-missile:
  {name: Medium Missile, family: missile, size: 1, damage: 2d10, range: 36, shots: 3, origin: rulebook}
large-missile:
  {name: Large Missile, family: missile, size: 1, damage: 3d10, range: 48, shots: 2, origin: rulebook}
x-large-missile:
  {name: X-Large Missile, family: missile, size: 1, damage: 4d10, range: 60, shots: 1, origin: rulebook}
chain-gun:
  {name: Chain Gun, family: ballistic, size: 1, damage: 1d6, range: 8, shots: 12, origin: rulebook}
rail-gun:
  {name: Rail Gun, family: ballistic, size: 2, damage: 2d6, range: 16, shots: 10, origin: rulebook}
rail-cannon:
  {name: Rail Cannon, family: ballistic, size: 3, damage: 3d6, range: 24, shots: 8, origin: rulebook}
siege-gun:
  {name: Siege Gun, family: ballistic, size: 4, damage: 4d6, range: 32, shots: 6, origin: rulebook}
plasma-gun:
  {name: Plasma Gun, family: plasma, size: 1, damage: 1d10, range: 4, origin: rulebook}
plasma-projector:
  {name: Plasma Projector, family: plasma, size: 2, damage: 2d10, range: 6, origin: rulebook}
plasma-cannon:
  {name: Plasma Cannon, family: plasma, size: 3, damage: 3d10, range: 8, origin: rulebook}
fusion-cannon:
  {name: Fusion Cannon, family: plasma, size: 4, damage: 4d10, range: 12, origin: rulebook}
small-flamethrower:
  {name: Small Flamethrower, family: flamethrower, size: 1, damage: 1d4, range: 2, shots: 8, origin: rulebook}
medium-flamethrower:
  {name: Medium Flamethrower, family: flamethrower, size: 2, damage: 1d8, range: 4, shots: 6, origin: rulebook}
large-flamethrower:
  {name: Large Flamethrower, family: flamethrower, size: 3, damage: 1d12, range: 6, shots: 4, origin: rulebook}
small-mortar:
  {name: Small Mortar, family: mortar, size: 1, damage: 1d8, range: 12, shots: 12, origin: rulebook}
medium-mortar:
  {name: Medium Mortar, family: mortar, size: 2, damage: 2d8, range: 16, shots: 10, origin: rulebook}
large-mortar:
  {name: Large Mortar, family: mortar, size: 3, damage: 3d8, range: 20, shots: 8, origin: rulebook}
