game: metallurgent
title: First Heat
summary: One Anvil against a border patrol on a small map, with a guide.
asymmetric: true
briefing: >-
  A border patrol has strayed onto the proving ground, with nobody behind it.
  You wanted live targets. Bring the Anvil back in one piece.
terrain: Open grass, with a farmhouse in the middle, copses to the west and a low hill to the east.
map: proving-ground
options: {round_limit: 12, open_readouts: true}
sides:
  - {name: Blue, force: apprentice, attrition_limit: 8}
  - {name: Red, force: patrol}
guide:
  - when: start
    title: How to win
    text: >-
      A mech is called an Anvil. Blue must knock out every enemy within 12 Rounds. Each time a part's armour is
      shot through it takes a Damage Step, and 8 of those lose Blue the game. The enemy may well shoot first.
  - when: start
    title: How a fight goes
    text: >-
      Energy (EN) pays for both your shots and your defences. Damage is kinetic (KE), chemical (CE) or thermal (TE), and
      comes off the armour (AP) of the part that is hit.
  - when: charge
    title: Fuel and Charge
    text: Charge pays for Manoeuvres such as Flanking and kicking. Spend 1 Fuel now to fill it; you nearly always should.
  - when: deploy
    title: Deploy
    text: Pick a lit hex to place your Anvil, then confirm. The higher its Initiative, the further forward it may start.
  - when: act
    title: Your Turn
    text: >-
      Pick a lit hex to spend Move Speed (MS), or an enemy to see your odds. Fire as often as you can pay, but move
      first: the Cannon ends your movement. Keep 3 EN or so back, to defend with.
  - when: attack.roll
    title: Rolling to Hit
    text: Each die of 4 or more is a success, and a 6 counts twice. Reach the Target Number to Hit. Open any line of the log to see its sums.
  - when: react
    title: Block, Intercept or Dodge
    text: >-
      Energy buys one defence. Dodge can undo the Hit, Intercept weakens it, and Block moves it to another part. Each
      button shows the armour (AP) you would lose.
  - when: face
    title: Mind your back
    text: Your defences are weaker from behind. An Anvil may turn to meet an attack, and a Biped does so free once a Round.
  - when: move.terminate
    title: Heavy guns stop you
    text: Firing a Secondary weapon such as the Cannon wipes your Move Speed. If you have not Flanked yet, you still may.
  - when: move.flanking-state
    title: Flanking
    text: Hexes marked F are a sprint, and cost Charge. A Flanking unit is harder to Hit, but rolls one die fewer.
  - when: destruction.conventional-tables
    title: Damage Steps
    text: A part at 0 AP takes a Damage Step, rolls for a mishap and refills. Three Steps finish a tank; three on its Core finish an Anvil.
  - when: cooling.gas
    title: Heat
    text: Weapons make Heat, and some is shed at each Upkeep. Go past your Tolerance and every part is damaged. A shot's preview warns you first.
  - when: cover.degrade
    title: Cover
    text: Woods and buildings take their Density off the damage of each shot through them, and wear away as they do.
  - when: purge
    title: Errors
    text: An Error hampers you until it is purged, for a little EN at the end of your Turn. Pick it in the Units tab to see what it does.
