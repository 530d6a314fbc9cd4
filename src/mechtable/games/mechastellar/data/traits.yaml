# The book gives no pilot traits: these are house-made.
deadeye: {name: Deadeye, shooting: 1}
brawler: {name: Brawler, melee: 1}
slippery: {name: Slippery, evade: 1}
sixth-sense: {name: Sixth Sense, level: 2, crit_range: 1}
killer-instinct: {name: Killer Instinct, level: 2, finisher: 1}
