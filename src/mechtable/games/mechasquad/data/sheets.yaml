# Whatever has no origin is house-made: the book's text keeps only part of the printed sheet.
academy:
  parts: {head: 4, arms: 6, legs: 6, core: 12, origin: house}
  grid:
    origin: house
    numbers: [[1, 4, 6], [5, 2, 3], [3, 6, 5]]
    rows:
      - {effect: nudge, circles: [red]}
      - {effect: flip, circles: [red, white]}
      - {effect: reroll, circles: [any, any], origin: rulebook}
    columns:
      - {effect: set, circles: [any]}
      - {effect: nudge, circles: [red, white]}
      - {effect: nudge, circles: [white], origin: rulebook}
  dice_by_gap:
    - {any: 4, origin: rulebook}
    - {red: 1, white: 2}
    - {red: 2, white: 2}
    - {red: 2, white: 3}
    - {red: 3, white: 2, origin: rulebook}
    - {red: 3, white: 3}
  reroll_from: {white: 6, red: 9, free: 11}
  figures:
    pair: {damage: 1, one_colour: minus-one, origin: rulebook}
    three-kind: {damage: 3, one_colour: no-city, origin: rulebook}
    four-kind: {damage: 5, one_colour: no-mecha}
    straight: {damage: 5, always: stun}
    five-kind: {damage: 7, always: stun}
    long-straight: {damage: 8, always: unlock}
    six-kind: {damage: 10, always: unlock}
