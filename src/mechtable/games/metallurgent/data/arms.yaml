tweezer: {name: Tweezer, ap: 9, ke: 2, ce: 1, te: 3, load: 1.5, drain: 0, agility: 3, strength: 4, hardpoints: 2}
tongs: {name: Tongs, ap: 12, ke: 3, ce: 3, te: 3, load: 2.5, drain: 1, agility: 1, strength: 7, hardpoints: 2}
grapple: {name: Grapple, ap: 14, ke: 3, ce: 4, te: 2, load: 3, drain: 1, agility: 2, strength: 8, hardpoints: 3}
vice: {name: Vice, ap: 18, ke: 5, ce: 4, te: 3, load: 4, drain: 2, agility: -1, strength: 10, hardpoints: 3}
riveter: {name: Riveter, ap: 10, ke: 3, ce: 3, te: 3, load: 5, drain: 1, agility: 1, weapon: arm-autocannon}
torch: {name: Torch, ap: 9, ke: 2, ce: 2, te: 5, load: 4, drain: 2, agility: 2, weapon: arm-laser}
punch-press: {name: Punch Press, ap: 16, ke: 5, ce: 4, te: 2, load: 6, drain: 1, agility: 0, weapon: arm-piledriver}
