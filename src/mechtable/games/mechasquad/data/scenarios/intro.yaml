game: mechasquad
title: First simulation
summary: Stage 1 against a young monster, with a guide. About ten minutes.
stage:
  like: stage-1
  name: Training run
  monster: Gravelpup
  track:
    - {state: normal, boxes: [12, 16, 20]}
    - {state: raged, boxes: [6]}
    - {state: moribund, boxes: [6]}
guide:
  - when: free-box
    title: Welcome, pilot
    text: >-
      Empty the monster's life track before it wrecks your mecha or the city. First, a head start:
      cross any box of your grid. A finished row or column gives the ability beside it.
  - when: fate
    title: Share the fate dice
    text: >-
      Place one colour, and the rest are rolled again. Of red and of white you keep one die and give
      the monster the other. A wide gap between your two dice gives more attack dice, and a high
      total a better re-roll. Give the monster two dice that are close, and that add up to about 7.
  - when: fate.black-slots
    title: The black die
    text: >-
      It is always yours. It can cross a box with its number, add attack dice, or raise your
      re-roll total.
  - when: part
    title: Take the hit
    text: >-
      The gap between the monster's dice picks its blow. Without arms you lose your white attack
      dice, without legs your red ones, and without a head you learn nothing new. Lose the core and
      you are out.
  - when: trail
    title: Steer the monster
    text: >-
      The total of its dice picks a figure. Turn or flip it, and draw it against the last one. If a
      figure ever has no room you lose, so hug the edges and keep off the lab, the power plant and,
      above all, the reactor.
  - when: attack
    title: Strike back
    text: >-
      You score one set or run. If you have a re-roll, tap the dice to hold and throw the rest. A
      small set all in one colour also weakens the monster's next attack.
  - when: grid.unlock
    title: An ability
    text: >-
      After your re-roll, tap an ability and then a die to change it. Each circle is one use for the
      whole game, and a die takes only one ability.
  - when: overload.heads-1
    title: Overload
    text: >-
      Each 6 that you keep strains the mecha. On heads you take damage, on tails the city does, and
      then the coin turns over.
  - when: state.raged
    title: It is angry
    text: While it is Raged, every hit is two rows worse. Get through this band quickly.
  - when: zone.reactor
    title: Four turns left
    text: The reactor is damaged. Nothing stops the countdown, so go for the kill.
