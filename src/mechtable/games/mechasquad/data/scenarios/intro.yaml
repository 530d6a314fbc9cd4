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
  - when: start
    title: How to win
    text: Empty the monster's life track before it wrecks your mecha or runs out of city to trample.
  - when: start
    title: How a turn goes
    text: >-
      You share five dice with the monster. Its share decides how it hits you and where it walks.
      Yours decides how many dice you attack with, for sets, or runs of five, as in poker.
  - when: free-box
    title: A head start
    text: >-
      Cross a numbered box of your grid. Later the black die crosses more, and a finished row or
      column gives the ability beside it. Free boxes may not finish one.
  - when: pool
    title: Build your attack
    text: More dice make bigger sets. Each choice shows the damage that it deals on average.
  - when: fate
    title: Share the fate dice
    text: >-
      Keep one red die and one white; the monster gets the other two. A wide gap between yours gives
      more attack dice, and a high total a re-roll, but a 6 overloads your mecha. A small gap between
      the monster's softens its hit, and a total near 7 keeps its trail short.
  - when: fate
    title: The black die
    text: >-
      It is always yours. It can cross a box with its number, add attack dice, or raise your
      re-roll total. Beware: any 6 that you keep overloads the mecha, unless it crosses a box.
  - when: part
    title: Take the hit
    text: >-
      The monster's blows and your own overloads cross off boxes. Without arms you lose your white
      attack dice, without legs your red ones, and without a head you learn nothing new. Lose the
      core and you are out.
  - when: trail
    title: Steer the monster
    text: >-
      The total of its dice picks a figure. Turn or flip it, and draw it against the last one. If a
      figure ever has no room you lose, so hug the edges and keep off the lab, the power plant and,
      above all, the reactor.
  - when: attack
    title: Strike back
    text: >-
      You score one set or run. If you have a re-roll, pick the dice to hold and throw the rest. A
      small set all in one colour also weakens the monster's next attack.
  - when: grid.unlock
    title: An ability
    text: &ability >-
      After your re-roll, pick an ability and then a die. Nudge moves it by 1, Flip turns it over,
      and Set picks its face. Each circle is one use for the whole game.
  - {when: unlock, title: An ability, text: *ability}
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
