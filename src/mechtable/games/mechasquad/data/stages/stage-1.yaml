name: Harbour district
monster: Gravelmaw
sheet: academy
trampling: academy
overload: academy
city:
  origin: house
  map: |
    S.......
    ........
    .....LL.
    .PP..LL.
    .PP.....
    ........
    ......RR
    ......RR
track:
  - {state: normal, boxes: [26, 38, 46], origin: house}
  - {state: raged, boxes: [12], origin: house}
  - {state: moribund, boxes: [12], origin: house}
hits:
  - name: Miss
    rule: stage1.result-0
    origin: rulebook
  - name: High kick
    blows: [{core: 1, arms: 1}]
    rule: stage1.result-1
    origin: rulebook
  - name: Punch
    blows: [{head: 2, arms: 2}]
    rule: stage1.result-2
    origin: rulebook
  - name: Low kick
    blows: [{legs: 2, core: 2}]
    rule: stage1.result-3
    origin: rulebook
  - name: Core hit
    blows: [{core: 2}]
    locks_abilities: true
    rule: stage1.result-4
    origin: rulebook
  - name: Throw
    blows: [{core: 2}]
    extra_figure: true
    rule: stage1.result-5
    origin: rulebook
