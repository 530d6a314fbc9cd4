# Ready Anvils
journeyman:
  {kind: anvil, name: Journeyman, task: Vanguard, core: mandrel, base: strider, left_arm: tongs, right_arm: tongs,
   generator: bellows, electronics: caliper, fcs: plumb,
   gear: [{mount: right_arm, weapon: rifle}, {mount: core, weapon: cannon}, {mount: left_arm, weapon: blade}, {mount: left_arm, equipment: buckler}]}
needle:
  {kind: anvil, name: Needle, task: Sniper, core: scribe, base: heron, left_arm: tweezer, right_arm: tongs,
   generator: quench, electronics: loupe, fcs: chalkline,
   gear: [{mount: right_arm, weapon: marksman-rifle}, {mount: core, weapon: laser-cannon}, {mount: left_arm, equipment: radiator},
          {mount: left_arm, equipment: decoy}, {mount: right_arm, equipment: chaff}]}
drop-hammer:
  {kind: anvil, name: Drop Hammer, task: Artillerist, core: bloomery, base: trestle, left_arm: grapple, right_arm: riveter,
   generator: blast-main, electronics: caliper, fcs: assay,
   gear: [{mount: core, weapon: howitzer}, {mount: left_arm, weapon: mortar}, {mount: core, equipment: apu}, {mount: left_arm, weapon: mine-layer}]}
bulwark:
  {kind: anvil, name: Bulwark, task: Defender, core: bloomery, base: crawler, left_arm: vice, right_arm: grapple,
   generator: blast-main, electronics: visor, fcs: weathervane,
   gear: [{mount: core, weapon: cannon}, {mount: core, equipment: ciws}, {mount: core, equipment: apu}, {mount: left_arm, equipment: pavise},
          {mount: left_arm, weapon: machine-gun}, {mount: right_arm, weapon: shotgun}, {mount: right_arm, weapon: air-missiles}]}
overseer:
  {kind: anvil, name: Overseer, task: Commander, core: mandrel, base: dray, left_arm: grapple, right_arm: tongs,
   generator: slack-tub, electronics: caliper, fcs: tracer,
   gear: [{mount: core, equipment: lca, chipsets: [off-map-gun, infuriate, into-the-breach, err-fcs, incoming, everybody-down]},
          {mount: core, equipment: ads}, {mount: right_arm, weapon: rifle},
          {mount: left_arm, weapon: guided-missiles, payloads: [Semi-Guided]}, {mount: left_arm, equipment: flares}]}
spark:
  {kind: anvil, name: Spark, task: Recon, core: scribe, base: skimmer, left_arm: tweezer, right_arm: torch,
   generator: arc, electronics: loupe, fcs: ember,
   gear: [{mount: core, equipment: jammer}, {mount: core, equipment: designator}, {mount: left_arm, weapon: rockets}, {mount: left_arm, equipment: optics}]}
firebrand:
  {kind: anvil, name: Firebrand, task: Vanguard, core: mandrel, base: sprinter, left_arm: punch-press, right_arm: grapple,
   generator: crucible, electronics: caliper, fcs: ember,
   gear: [{mount: right_arm, weapon: flamethrower}, {mount: right_arm, equipment: buckler}, {mount: right_arm, weapon: bomb-dispenser},
          {mount: core, weapon: railgun}, {mount: core, weapon: smoke-pots}]}
lamplighter:
  {kind: anvil, name: Lamplighter, task: Recon, core: mandrel, base: wain, left_arm: grapple, right_arm: grapple,
   generator: blast-main, electronics: loupe, fcs: plumb,
   gear: [{mount: core, equipment: tracking-radar}, {mount: core, equipment: radio, chipsets: [light-trucks]}, {mount: core, equipment: fuel-tank},
          {mount: left_arm, weapon: grenade-launcher, payloads: [Incendiary, Flare]}, {mount: left_arm, equipment: infrared-module},
          {mount: right_arm, weapon: pulse-laser}]}
sentinel:
  {kind: anvil, name: Sentinel, task: Defender, core: mandrel, base: sawhorse, left_arm: tongs, right_arm: grapple,
   generator: blast-main, electronics: caliper, fcs: chalkline,
   gear: [{mount: core, weapon: guided-missiles}, {mount: core, equipment: spotting-radar}, {mount: left_arm, weapon: point-laser},
          {mount: right_arm, weapon: cutter}, {mount: right_arm, equipment: buckler}]}
bailiff:
  {kind: anvil, name: Bailiff, task: Recon, core: scribe, base: sprinter, left_arm: tweezer, right_arm: tongs,
   generator: bellows, electronics: loupe, fcs: plumb,
   gear: [{mount: right_arm, weapon: machine-gun}, {mount: left_arm, weapon: rockets}, {mount: core, equipment: radiator}]}

# Conventional units. The points of tanks, trucks, GPs and SPs follow the book's equivalences.
tank:
  {kind: conventional, name: Tank, type: Main battle tank, art: tank, chassis: tracks, chassis_abilities: [rugged], weight: 44, steps: 3,
   components: [{name: Hull, ap: 14, ke: 6, ce: 6, te: 6}, {name: Turret, ap: 12, ke: 6, ce: 6, te: 6, turret: true, necessary: false}],
   gear: [{mount: Turret, weapon: tank-gun}], defence: 4, initiative: 5, cruise: 4, flank: 2, output: 6, capacity: 7,
   intercept: {bonus: 3, cost: 2}, fcs: {name: Gunsight, targeting: optical, maximum: 14, reliable: 5}}
truck:
  {kind: conventional, name: Truck, points: 5, type: Light truck, art: truck, chassis: wheels, chassis_abilities: [grip], weight: 4,
   components: [{name: Hull, ap: 6, ke: 1, ce: 1, te: 1, turret: true}], gear: [{mount: Hull, weapon: truck-gun}],
   defence: 4, initiative: 7, cruise: 6, flank: 3, output: 5, capacity: 5, fcs: {name: Iron sights, targeting: optical, maximum: 13, reliable: 4}}
hauler:
  {kind: conventional, name: Hauler, points: 5, type: Armoured lorry, art: truck, chassis: wheels, chassis_abilities: [grip], weight: 20, steps: 3,
   components: [{name: Hull, ap: 14, ke: 4, ce: 4, te: 4}], defence: 4, initiative: 2, cruise: 3, flank: 1, output: 4, capacity: 4,
   intercept: {bonus: 3, cost: 2}, fcs: {name: Mirrors, targeting: optical, maximum: 6, reliable: 3}}
carrier:
  {kind: conventional, name: Carrier, points: 15, type: Armoured carrier, art: apc, chassis: tracks, chassis_abilities: [rugged, amphibious], weight: 14, steps: 2,
   components: [{name: Hull, ap: 10, ke: 3, ce: 3, te: 3, turret: true}], gear: [{mount: Hull, weapon: twin-cannon}],
   defence: 4, initiative: 6, cruise: 5, flank: 2, output: 6, capacity: 6, fcs: {name: Gunsight, targeting: optical, maximum: 10, reliable: 4}}
flak:
  {kind: conventional, name: Flak Track, points: 15, type: Air-defence vehicle, art: apc, chassis: tracks, chassis_abilities: [rugged], weight: 14, steps: 2,
   components: [{name: Hull, ap: 10, ke: 3, ce: 3, te: 3}, {name: Turret, ap: 8, ke: 3, ce: 3, te: 3, turret: true, necessary: false}],
   gear: [{mount: Turret, weapon: twin-cannon}, {mount: Turret, equipment: ciws}, {mount: Turret, equipment: ewacs-radar}],
   defence: 3, initiative: 5, cruise: 4, flank: 2, output: 7, capacity: 7, fcs: weathervane}
helicopter:
  {kind: conventional, name: Gunship, points: 30, type: Helicopter, art: helicopter, chassis: air, ceiling: 2, chassis_abilities: [strafe], weight: 8, steps: 2,
   components: [{name: Airframe, ap: 8, ke: 2, ce: 2, te: 2}], gear: [{mount: Airframe, weapon: light-missile}],
   defence: 5, initiative: 9, cruise: 7, flank: 3, output: 6, capacity: 7, dodge: {bonus: 1, cost: 3}, fcs: ember}
jet:
  {kind: conventional, name: Strike Jet, points: 30, type: Attack aircraft, art: jet, chassis: air, ceiling: 4, weight: 14, steps: 2,
   components: [{name: Airframe, ap: 8, ke: 2, ce: 2, te: 2}], gear: [{mount: Airframe, weapon: {like: light-missile, name: Stand-off Missile, range: 999, magazine: 2}}],
   defence: 5, flanking_defence: 2, initiative: 10, cruise: 9, flank: 3, output: 6, capacity: 6, fcs: tracer}
infantry:
  {kind: conventional, name: Missile Team, points: 5, type: Infantry, art: squad, chassis: foot, chassis_abilities: [strafe], weight: 1,
   components: [{name: Squad, ap: 6, turret: true}], gear: [{mount: Squad, weapon: {like: light-missile, range: 8, magazine: 2}}],
   defence: 5, initiative: 4, cruise: 2, flank: 1, output: 4, capacity: 4, fcs: {name: Binoculars, targeting: optical, maximum: 8, reliable: 4}}
gp:
  {kind: conventional, name: Strider GP, type: GP walker, art: walker, chassis: biped, chassis_abilities: [crouch, jump], height: 2, weight: 16, steps: 4,
   components: [{name: Hull, ap: 12, ke: 6, ce: 4, te: 4}, {name: Leg Frame, ap: 10, ke: 6, ce: 4, te: 4}, {name: Gun Pod, ap: 11, ke: 6, ce: 4, te: 4, turret: true, necessary: false}],
   gear: [{mount: Gun Pod, weapon: walker-gun}], defence: 4, initiative: 6, cruise: 5, flank: 3, output: 6, capacity: 7,
   dodge: {bonus: 1, cost: 2}, fcs: plumb}
sp:
  {kind: conventional, name: Warden SP, points: 50, type: SP walker, art: behemoth, chassis: quadruped, chassis_abilities: [recoil, mountaineer], height: 3, weight: 36,
   steps: 6, special_errors: true,
   components: [{name: Hull, ap: 14, ke: 6, ce: 4, te: 4}, {name: Leg Frame, ap: 14, ke: 6, ce: 4, te: 4},
                {name: Turret, ap: 12, ke: 6, ce: 4, te: 4, turret: true, necessary: false}, {name: Rack, ap: 12, ke: 5, ce: 4, te: 4, necessary: false}],
   gear: [{mount: Turret, weapon: walker-gun}, {mount: Rack, weapon: light-missile}], defence: 4, initiative: 4, cruise: 4, flank: 2, output: 9, capacity: 11,
   block: {bonus: 1, cost: 2}, intercept: {bonus: 3, cost: 2}, dodge: {bonus: 1, cost: 3}, fcs: tracer}
elite-sp: {like: sp, name: Warden Prime, points: 75, independent_steps: true}
