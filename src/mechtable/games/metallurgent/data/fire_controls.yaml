plumb: {name: Plumb, targeting: optical, maximum: 15, reliable: 5}
ember: {name: Ember, targeting: infrared, maximum: 14, reliable: 5, drain: 1}
chalkline: {name: Chalkline, targeting: laser, maximum: 15, reliable: 5, drain: 1}
tracer: {name: Tracer, targeting: tracking, maximum: 16, reliable: 6, drain: 1}
assay: {name: Assay, targeting: spotting, maximum: 18, reliable: 4, drain: 2}
weathervane: {name: Weathervane, targeting: ewacs, maximum: 20, reliable: 8, drain: 2}
