# Primaries
rifle:
  {name: Assault Rifle, type: Rifle, load: 2.5, range: 11, accuracy: 2, en: 3, heat: 2, magazine: 18, reserve: 36,
   payloads: [{damage: 10}, {name: Sabot, damage: 9, penetration: true}, {name: Match, damage: 8, distance: 4}]}
marksman-rifle:
  {name: Marksman Rifle, type: Rifle, load: 3, range: 16, accuracy: 3, en: 4, heat: 2, magazine: 12, reserve: 24,
   precise: true, deadzone: 2, payloads: [{damage: 12}]}
machine-gun:
  {name: Machine Gun, type: Machine gun, load: 2, range: 8, accuracy: -1, en: 3, heat: 3, magazine: 36, reserve: 72,
   burst: 3, payloads: [{damage: 7}, {name: Hot loads, damage: 8, temperamental: true}]}
shotgun:
  {name: Shotgun, type: Shotgun, load: 2.5, range: 5, accuracy: 1, en: 3, heat: 2, magazine: 8, reserve: 24, dual_feed: true,
   payloads: [{name: Shot, damage: 7, scatter: 4}, {name: Slug, damage: 12, high_impact: true}]}
pulse-laser:
  {name: Pulse Laser, type: Laser, family: energetic, load: 2, range: 10, accuracy: 3, en: 4, heat: 4,
   payloads: [{damage: 11, type: TE}]}
flamethrower:
  {name: Flamethrower, type: Flamethrower, load: 2, range: 3, en: 3, heat: 3, magazine: 6, reserve: 12, projector: true, dual_feed: true,
   payloads: [{name: Fuel, damage: 6, type: TE, exothermic: 4}, {name: Foam, cooling: 6}]}
grenade-launcher:
  {name: Grenade Launcher, type: Grenade launcher, load: 2, range: 7, accuracy: 1, en: 2, heat: 1, magazine: 6, reserve: 18, dual_feed: true,
   payloads: [{name: Incendiary, damage: 6, type: CE, blast: 1, exothermic: 3}, {name: Smoke, obscurant: 2}, {name: Flare, illuminant: 3}]}
point-laser:
  {name: Point Laser, type: Laser, family: energetic, load: 1.5, range: 6, accuracy: 3, en: 2, heat: 2, interceptor: true,
   payloads: [{damage: 6, type: TE}]}
blade:
  {name: Blade, type: Physical blade, family: melee, load: 2, accuracy: 2, en: 3, payloads: [{damage: 12}]}
cutter:
  {name: Plasma Cutter, type: Energy blade, family: melee, load: 1, accuracy: 2, en: 4, heat: 5, payloads: [{damage: 18, type: TE}]}

# Secondaries
cannon:
  {name: Cannon, type: Cannon, weapon_class: secondary, load: 5, size: 2, range: 16, accuracy: 1, en: 5, heat: 4, magazine: 10, reserve: 20,
   payloads: [{damage: 18}, {name: Squash head, damage: 15, type: CE, demolition: true}]}
railgun:
  {name: Railgun, type: Railgun, weapon_class: secondary, load: 6, size: 2, range: 14, en: 8, heat: 6, magazine: 4, reserve: 8, linear: true,
   payloads: [{damage: 11, penetration: true}]}
guided-missiles:
  {name: Guided Missiles, type: Missile rack, weapon_class: secondary, load: 4, size: 2, range: 18, accuracy: 1, en: 4, heat: 3, magazine: 6, reserve: 6,
   top_attack: true, deadzone: 3,
   payloads: [{name: Laser-Guided, damage: 16, type: CE, laser_guided: true}, {name: Semi-Guided, damage: 16, type: CE, semi_guided: true}]}
air-missiles:
  {name: Air-Defence Missiles, type: Missile rack, weapon_class: secondary, load: 3, range: 99, accuracy: 1, en: 4, heat: 3, magazine: 4, reserve: 4,
   payloads: [{damage: 14, type: CE, anti_air: true, semi_guided: true}]}
howitzer:
  {name: Howitzer, type: Howitzer, weapon_class: secondary, load: 8, size: 3, range: 14, accuracy: 0, en: 7, heat: 5, magazine: 6, reserve: 12,
   artillery: true, deadzone: 3,
   payloads: [{name: High explosive, damage: 16, type: CE, blast: 2}, {name: Bomblets, damage: 9, type: CE, cluster: 1}]}
mortar:
  {name: Mortar, type: Mortar, weapon_class: secondary, load: 4, size: 2, range: 8, accuracy: 1, en: 4, heat: 3, magazine: 4, reserve: 12,
   artillery: true, high_angle: true, dual_feed: true,
   payloads: [{name: Bomblets, damage: 8, type: CE, cluster: 1}, {name: Flare, illuminant: 4}, {name: Smoke, obscurant: 3}]}
laser-cannon:
  {name: Laser Cannon, type: Laser, weapon_class: secondary, family: energetic, load: 4, size: 2, range: 16, accuracy: 3, en: 6, heat: 6,
   payloads: [{damage: 16, type: TE}]}
plasma-mortar:
  {name: Plasma Mortar, type: Mortar, weapon_class: secondary, family: energetic, load: 4, size: 2, range: 10, accuracy: 1, en: 6, heat: 6,
   artillery: true, lobs: true, payloads: [{damage: 13, type: TE, blast: 1}]}

# Tertiaries
rockets:
  {name: Rocket Tube, type: Rockets, weapon_class: tertiary, load: 1, range: 8, accuracy: 1, en: 1, heat: 1, magazine: 2,
   payloads: [{damage: 13, type: CE, demolition: true}]}
smoke-pots:
  {name: Smoke Pots, type: Grenade launcher, weapon_class: tertiary, load: 0.5, range: 4, en: 1, magazine: 2, all_arcs: true,
   payloads: [{name: Smoke, obscurant: 3}]}
mine-layer:
  {name: Mine Layer, type: Dispenser, weapon_class: tertiary, load: 1, range: 3, en: 1, magazine: 2, lays: mine,
   payloads: [{damage: 18, type: CE}]}
bomb-dispenser:
  {name: Bomb Dispenser, type: Dispenser, weapon_class: tertiary, load: 1, range: 3, en: 1, magazine: 1, lays: bomb,
   payloads: [{damage: 14, type: CE, blast: 1, demolition: true}]}

# Built into Weapon Arms
arm-autocannon:
  {name: Autocannon, type: Autocannon, range: 11, accuracy: 2, en: 3, heat: 2, magazine: 16, reserve: 32,
   payloads: [{damage: 12}, {name: Flak, damage: 12, type: CE, anti_air: true}]}
arm-laser:
  {name: Cutting Laser, type: Laser, family: energetic, range: 10, accuracy: 4, en: 4, heat: 4, payloads: [{damage: 11, type: TE}]}
arm-piledriver:
  {name: Piledriver, type: Piledriver, family: melee, accuracy: 2, en: 3, heat: 1, payloads: [{damage: 18, penetration: true}]}

# On conventional units, or off the map
tank-gun:
  {name: Tank Gun, type: Cannon, weapon_class: secondary, range: 14, accuracy: 1, en: 4, magazine: 20, payloads: [{damage: 16}]}
truck-gun:
  {name: Heavy Machine Gun, type: Machine gun, range: 13, en: 3, magazine: 30, payloads: [{damage: 9}]}
twin-cannon:
  {name: Twin Cannon, type: Autocannon, range: 10, en: 4, magazine: 40, burst: 2, payloads: [{damage: 7}]}
light-missile:
  {name: Light Missile, type: Missile rack, range: 12, en: 4, magazine: 4, payloads: [{damage: 14, type: CE}]}
walker-gun:
  {name: Walker Gun, type: Cannon, range: 13, accuracy: 2, en: 4, magazine: 16, payloads: [{damage: 16}]}
off-map-gun:
  {name: Off-map Gun, type: Howitzer, range: 99, en: 1, artillery: true, payloads: [{damage: 15, type: CE, blast: 1}]}
