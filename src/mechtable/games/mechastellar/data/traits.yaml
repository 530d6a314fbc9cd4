# The book gives no pilot traits: these are house-made.
deadeye:
  name: Deadeye
  abilities: [{moment: attacking, condition: [ranged], modifier: {hits: 1}}]
brawler:
  name: Brawler
  abilities: [{moment: attacking, condition: [melee], modifier: {hits: 1}}]
slippery:
  name: Slippery
  abilities: [{moment: defending, condition: [ranged], modifier: {defence: 1}}]
sixth-sense:
  name: Sixth Sense
  level: 2
  abilities:
    - {moment: attacking, modifier: {attack_crit: 1}}
    - {moment: defending, modifier: {defence_crit: 1}}
killer-instinct:
  name: Killer Instinct
  level: 2
  abilities: [{moment: attacking, modifier: {finisher: 1}}]
charmed-life:
  name: Charmed Life
  abilities: [{moment: defending, modifier: {defence: 4}, uses: 1}]
perfect-moment:
  name: Perfect Moment
  level: 2
  abilities: [{moment: attacking, modifier: {attack_crit: 3}, uses: 2}]
