game: mekatac
title: Live-fire trial
summary: Two mechs a side and five turns. Learn to move, shoot and play your cards.
map: proving-ground
sides:
  - {name: Blue, force: patrol}
  - {name: Red, force: pickets}
options: {turns: 5}
guide:
  - when: start
    title: How to win
    text: >-
      Destroy every enemy mech, or lead on score after five turns. A wreck scores in full, and a
      mech that has lost half its health (its hits) scores half.
  - when: start
    title: How a fight goes
    text: >-
      Mechs act one at a time, spending move points (MP) and firing each weapon once. Big hits
      break things, and the cards in your hand bend the rules. The enemy may well go first.
  - when: deploy
    title: Take the field
    text: Pick a mech and a spot in your zone, then confirm.
  - when: initiative.order
    title: Every mech for itself
    text: >-
      Each turn every mech rolls for its own place in the order, shown along the top. Small mechs
      tend to go first. You also hold one secret card for each mech you have.
  - when: action
    title: Move and shoot
    text: >-
      In any order. Pick a lit spot to see its cost and what you could hit from there, or an enemy
      to see your odds. Each weapon fires once, and only forwards.
  - when: card
    title: Play a card?
    text: >-
      You are asked whenever a card in your hand could be played. Cards are free and your hand is
      refilled every turn, so do not hoard them.
  - when: still
    title: Plant your feet?
    text: >-
      A mech that spends no move points gets +2 on all its attacks. The price is that enemies get
      +2 against it until it next activates.
  - when: hit.roll
    title: Seven hits
    text: >-
      An attack hits if a D10 and its modifiers come to 7. Getting within half range helps; woods,
      hills and mechs in the way hinder. Open any line of the log to see its sum.
  - when: hit.damage
    title: Big hits break things
    text: >-
      Damage comes off a mech's hits. Ten or more from one attack is also a critical hit, which can
      wreck a weapon, knock the mech down or blow its reactor.
  - when: discard
    title: Freshen your hand
    text: Throw away any cards that you cannot use, and you draw others in their place.
  - when: crit.reactor-recheck
    title: Stand well back
    text: >-
      That reactor has an even chance to explode whenever the mech activates, and will when it is
      destroyed. The blast deals 6d10 to everything within 3 in.
  - when: topple.no-move
    title: Down, not out
    text: A toppled mech can still attack, and is easier to hit. Getting up takes a whole activation.
