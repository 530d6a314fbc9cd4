# The book has no parts catalogue. Every part in this folder is house-made, which is the default origin.
scribe: {name: Scribe, ap: 15, ke: 3, ce: 2, te: 4, load: 5, drain: 1, block_bonus: 3, block_cost: 1, defence: 5, hardpoints: 2}
mandrel: {name: Mandrel, ap: 20, ke: 4, ce: 4, te: 4, load: 7, drain: 2, block_bonus: 2, block_cost: 2, defence: 4, hardpoints: 3}
bloomery: {name: Bloomery, ap: 27, ke: 6, ce: 6, te: 4, load: 10, drain: 3, block_bonus: 2, block_cost: 3, defence: 3, hardpoints: 4}
