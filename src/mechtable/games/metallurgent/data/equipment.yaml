tracking-radar: {name: Tracking Radar, type: radar, targeting: tracking, load: 1.5, drain: 2, arcs: [nose], range: 22, reliable: 6, burnthrough: 12, burnthrough_heat: 3}
spotting-radar: {name: Spotting Radar, type: radar, targeting: spotting, load: 2, drain: 2, arcs: [nose, forward-left, forward-right], range: 20, reliable: 5, burnthrough: 10, burnthrough_heat: 2}
ewacs-radar: {name: EWACS Radar, type: radar, targeting: ewacs, load: 2, drain: 1, arcs: [nose, forward-left, forward-right], range: 28, reliable: 8, burnthrough: 14, burnthrough_heat: 4}
lca: {name: Foreman LCA, type: lca, load: 3, size: 2, fits: core, offset: 4, heat: 2, range: 16, reliable: 7, orders: 4, capacity: 6, special: ["Incoming!", "Everybody Down!"]}
radio: {name: Field Radio, type: radio, load: 0.5, offset: 1, orders: 2, capacity: 2}
jammer: {name: Jammer, type: jammer, load: 1.5, drain: 3, range: 14, reliable: 4}
buckler: {name: Buckler, type: shield, load: 2, ap: 14, ke: 4, ce: 3, te: 4}
pavise: {name: Pavise, type: shield, load: 5, ap: 28, ke: 7, ce: 6, te: 4}
ciws: {name: CIWS, type: ciws, load: 2, rating: 8, range: 4, uses: 5, en: 2, heat: 1}
ads: {name: Active Defence, type: ads, load: 1.5, rating: 6, drain: 1, en: 1}
radiator: {name: Radiator, type: radiator, load: 1, rating: 3}
apu: {name: APU, type: apu, load: 1.5, rating: 2}
fuel-tank: {name: Fuel Tank, type: fuel-tank, load: 1, rating: 2}
designator: {name: Target Designator, type: designator, load: 0.5, range: 18, en: 1}
infrared-module: {name: Infrared Module, type: infrared, load: 0.5, drain: 2}
optics: {name: Optics, type: optics, load: 0.5, drain: 1, rating: 4}
chaff: {name: Chaff, type: chaff, load: 0.5, uses: 3, en: 1, heat: 1}
flares: {name: Flares, type: flares, load: 0.5, uses: 3, rating: 4}
decoy: {name: Decoy Balloon, type: decoy, load: 0.5, uses: 2, en: 1}
