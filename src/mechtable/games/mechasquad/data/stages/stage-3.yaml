name: Reactor quarter
monster: Pyroclast
sheet: academy
trampling: academy
overload: academy
city:
  origin: house
  map: |
    S.......
    .....LL.
    .....LL.
    ...RR...
    .PPRR...
    .PP.....
    ........
track:
  - {state: normal, boxes: [4, 24, 39], origin: house}
  - {state: raged, boxes: [12], origin: house}
  - {state: wounded, boxes: [12], origin: house}
  - {state: moribund, boxes: [8], origin: house}
  - {state: execute, boxes: [4], origin: house}
hits:
  - name: Graze
    blows: [{head: 1, arms: 1, legs: 1, core: 1}]
    rule: stage3.result-0
    origin: rulebook
  - name: High kick
    blows: [{core: 2, arms: 2}]
    rule: stage3.result-1
    origin: rulebook
  - name: Punch
    blows: [{head: 2, arms: 2}]
    rule: stage3.result-2
    origin: rulebook
  - name: Low kick
    blows: [{legs: 3, core: 3}]
    rule: stage3.result-3
    origin: rulebook
  - name: Core blast
    blows: [{core: 3}, {head: 1}]
    locks_abilities: true
    rule: stage3.result-4
    origin: rulebook
  - name: Massive blast
    blows: [{core: 5}]
    extra_figure: true
    rule: stage3.result-5
    origin: rulebook
