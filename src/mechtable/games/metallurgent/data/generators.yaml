bellows: {name: Bellows, ap: 14, ke: 3, ce: 3, te: 3, load: 4, output: 18, capacity: 18, fuel: 4, charge: 10, heat_tolerance: 14, cooling: gas}
blast-main: {name: Blast Main, ap: 18, ke: 4, ce: 4, te: 3, load: 6, output: 22, capacity: 22, fuel: 5, charge: 12, heat_tolerance: 16, cooling: gas}
quench: {name: Quench, ap: 13, ke: 3, ce: 2, te: 5, load: 4, output: 19, capacity: 20, fuel: 4, charge: 10, heat_tolerance: 18, cooling: liquid}
slack-tub: {name: Slack Tub, ap: 16, ke: 3, ce: 4, te: 4, load: 5, output: 21, capacity: 28, fuel: 6, charge: 8, heat_tolerance: 20, cooling: liquid}
arc: {name: Arc, ap: 10, ke: 2, ce: 1, te: 4, load: 3, output: 19, capacity: 14, fuel: 3, charge: 14, heat_tolerance: 9, cooling: plasma}
crucible: {name: Crucible, ap: 12, ke: 2, ce: 2, te: 5, load: 4.5, output: 24, capacity: 16, fuel: 3, charge: 10, heat_tolerance: 11, cooling: plasma}
