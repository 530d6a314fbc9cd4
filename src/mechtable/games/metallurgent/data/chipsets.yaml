off-map-gun: {name: Off-map Gun, effect: barrage, orders: 2, weapon: off-map-gun}
light-trucks: {name: Light Trucks, effect: reinforce, orders: 2, units: [truck, truck]}
infuriate: {name: Infuriate, effect: infuriate, orders: 2}
into-the-breach: {name: Into the Breach, effect: breach, orders: 3}
incoming: {name: "Incoming!", effect: incoming, orders: 1}
everybody-down: {name: "Everybody Down!", effect: everybody-down, orders: 2}
err-off: {name: "ERR: OFF", effect: error, error: off, orders: 2, en: 1, heat: 1}
err-sys: {name: "ERR: SYS", effect: error, error: sys, orders: 2, en: 1, heat: 1}
err-drv: {name: "ERR: DRV", effect: error, error: drv, orders: 2, en: 1, heat: 1}
err-def: {name: "ERR: DEF", effect: error, error: def, orders: 2, en: 1, heat: 1}
err-atk: {name: "ERR: ATK", effect: error, error: atk, orders: 2, en: 1, heat: 1}
err-sen: {name: "ERR: SEN", effect: error, error: sen, orders: 2, en: 1, heat: 1}
err-com: {name: "ERR: COM", effect: error, error: com, orders: 2, en: 1, heat: 1}
err-rot: {name: "ERR: ROT", effect: error, error: rot, orders: 2, en: 1, heat: 1}
err-acq: {name: "ERR: ACQ", effect: error, error: acq, orders: 2, en: 1, heat: 1}
err-mob: {name: "ERR: MOB", effect: error, error: mob, orders: 2, en: 1, heat: 1}
err-fcs: {name: "ERR: FCS", effect: error, error: fcs, orders: 2, en: 1, heat: 1}
err-act: {name: "ERR: ACT", effect: error, error: act, orders: 2, en: 1, heat: 1}
err-clg: {name: "ERR: CLG", effect: error, error: clg, orders: 2, en: 1, heat: 1}
