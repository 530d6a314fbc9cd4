loupe: {name: Loupe, ap: 7, ke: 1, ce: 1, te: 2, load: 1, drain: 1, intercept_bonus: 3, intercept_cost: 1, camera: 4, refresh_cost: 1}
caliper: {name: Caliper, ap: 10, ke: 2, ce: 2, te: 2, load: 1.5, drain: 1, intercept_bonus: 4, intercept_cost: 2, camera: 0, refresh_cost: 2}
visor: {name: Visor, ap: 14, ke: 4, ce: 3, te: 3, load: 3, drain: 2, intercept_bonus: 6, intercept_cost: 3, camera: -3, refresh_cost: 3}
