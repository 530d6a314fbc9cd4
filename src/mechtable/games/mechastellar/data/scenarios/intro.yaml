game: mechastellar
title: First contact
summary: Three mech suits a side meet at a border outpost. Learn to move, shoot and spend Momentum.
map: outpost
options: {home_depth: 8}
sides:
  - {name: Blue, force: patrol}
  - {name: Red, force: scouts}
guide:
  - when: start
    title: How to win
    text: >-
      Each enemy you destroy is worth Victory Points (VP), and a badly hurt one is worth half. The
      side with more wins, after five rounds or as soon as one side is wiped out.
  - when: start
    title: How a fight goes
    text: >-
      The attacker rolls for Hits and the defender for DEF, which cancels them. Then each may spend
      Momentum to improve the roll. Holding flags earns more of it, so never run dry.
  - when: deploy
    title: Take your positions
    text: Place each unit in the shaded zone.
  - when: initiative
    title: Who goes first?
    text: >-
      You won the roll. Going first lets you shoot first; going second lets you see what the enemy
      does.
  - when: activate
    title: Pick a unit
    text: The sides take turns, one unit at a time, until every unit has had its turn this round.
  - when: action
    title: Two moves and one attack
    text: >-
      Take them in any order. Pick a lit spot to see what you could hit from it, or an enemy to see
      your odds. You choose a facing after the first move only, and shoot only forwards.
  - when: action
    title: The other buttons
    text: >-
      You can win without them. Accelerate gives up your attack to fly a little further, Climb then
      gets you onto a roof, and Crash rams whoever you move through.
  - when: extra
    title: One more push
    text: Zeal buys another action with Momentum. Keep a few points to defend with.
  - when: press
    title: Momentum buys luck
    text: >-
      Each die of 5 or more succeeds, and a 10 counts twice. For 1 of your side's Momentum, Focus
      makes 3s and 4s succeed too. The defender may then answer.
  - when: attack.pools
    title: Hits against DEF
    text: >-
      Every DEF cancels a Hit, and each Hit left takes the weapon's damage off the target's Hit
      Points (HP). Open a line of the log to see its sums.
  - when: resist
    title: Save yourself
    text: >-
      Spend Momentum, or carry on and take the damage. If you rolled 3s or 4s, Focus makes them count.
      Flash adds DEF and Iron Wall softens each Hit: keep those for a crippling blow.
  - when: counter
    title: Strike back
    text: For 1 Momentum a unit may answer an attack at once, with 2 Hits fewer than usual.
  - when: armor.result
    title: Armor Saves
    text: >-
      A piercing weapon (PEN) forces a save for each Hit that gets through, up to three. Each save
      under the PEN costs 1000 HP more, unless the attack is one that pushes its target instead.
  - when: elite.defence
    title: An Elite crew
    text: >-
      A Battle-Tested crew is Elite: it picks a small bonus before it attacks or defends, such as
      Guard for one more die. The odds of an attack are shown before such bonuses.
  - when: challenge.issue
    title: A Challenge
    text: >-
      As a round opens, an Elite may challenge one enemy. For that round the pair attack only each
      other and must close in. Whichever kills the other earns 20 VP more.
  - when: return-fire.activation
    title: Return Fire
    text: >-
      A unit that is attacked before its turn must go next. Choose your targets, and you choose the
      order of the enemy's turns.
  - when: control.capture
    title: Control Points
    text: >-
      Begin or end a turn inside a flag's ring, with no enemy in it, to capture it. Each one you own
      pays 2 Momentum when the round ends, even after you have moved on.
  - when: momentum.retreat
    title: Keep advancing
    text: >-
      With 6 or more Momentum, backing away costs 1. With 4 or less, closing in by 4 inches earns 2.
  - when: engage.range
    title: Melee
    text: >-
      Enemies within 4 inches are engaged. Others cannot shoot at them, and they pay Momentum to
      shoot or to leave. Blades hit far harder than guns.
  - when: command
    title: Your Commander
    text: >-
      Once a round, for free, your Commander (marked with a star) can heal a unit with Trust or win Momentum with Rally.
      Guard it well: its loss gives the enemy extra VP.
