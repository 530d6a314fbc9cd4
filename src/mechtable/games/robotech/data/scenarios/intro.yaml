game: robotech
title: Scramble
summary: Three Valkyries and two Tomahawks catch ten battlepods. Four turns.
map: relay-station
sides:
  - {name: Blue, force: uedf-patrol}
  - {name: Red, force: zentraedi-scouts}
options: {turns: 4, zone_depth: 7}
guide:
  - when: start
    title: How to win
    text: Destroy every enemy, or more points' worth than you lose in four turns.
  - when: start
    title: How a fight goes
    text: >-
      Damage (MD) comes off a mecha's armour (MDC), and at 0 it is destroyed. Command Points (CP)
      pay for dodges and extra attacks, and your pool refills each turn.
  - when: initiative
    title: Who goes first?
    text: Going first lets you shoot first; going second lets the enemy come into your range.
  - when: deploy
    title: Take the field
    text: Pick a spot in your zone to set down a whole squadron, then confirm.
  - when: command.refill
    title: Command Points
    text: >-
      Each turn your pool, at the top, gets a point for each mecha plus their Leadership. It pays
      for extra attacks and for dodging, and what you do not spend is lost.
  - when: squadron
    title: One squadron at a time
    text: >-
      The sides take turns. Pick any mecha to activate its squadron: all of it moves, then all of
      it attacks. Valkyries may change mode before they move.
  - when: march
    title: Move them together
    text: >-
      Drag any mecha and the squadron follows, each as far as it can. ×3 on an enemy means that
      three could attack it from there.
  - when: house.modes
    title: Three machines in one
    text: >-
      A Valkyrie is fast and hard to hit as a Fighter, and dodges best as a Guardian. As a Battloid
      it shoots best, but has no missiles.
  - when: combat
    title: Pick a target
    text: >-
      Pick an enemy to see the odds and open fire with the whole squadron. One weapon each is
      free. Pick one of your own mecha to choose its weapons yourself.
  - when: defend
    title: You are hit
    text: >-
      A Command Point buys a dodge, which may avoid it all, or a roll with the impact, which always
      halves it. To stop being asked, change "From now on".
  - when: missiles
    title: Missiles run out
    text: One missile lands on a hit, and one more for each point you roll above Defense. Fire only as many as help.
  - when: strike.roll
    title: Reach their Defense
    text: >-
      A shot hits if a D6 plus Gunnery (GN) reaches the target's Defense (DF). Cover makes it harder and the
      rear makes it easier. Open any line of the log to see its sum.
  - when: steal
    title: Go again?
    text: For a Command Point you may try to activate a second squadron at once. It takes a 6.
  - when: engage.contact
    title: Hand to hand
    text: >-
      Mecha whose bases touch cannot shoot or be shot. They trade blows instead, and walking away
      costs a Command Point for each enemy touched.
