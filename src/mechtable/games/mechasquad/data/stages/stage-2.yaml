name: Old town
monster: Skitterking
sheet: academy
trampling: academy
overload: academy
city:
  origin: house
  map: |
    ...S....
    ........
    .LL..PP.
    .LL..PP.
    ........
    ...RR...
    ...RR...
    ........
track:
  - {state: normal, boxes: [6, 22, 34], origin: house}
  - {state: panic, boxes: [16], origin: house}
  - {state: raged, boxes: [8], origin: house}
  - {state: moribund, boxes: [8], origin: house}
hits:
  - name: Graze
    blows: [{head: 1, arms: 1, legs: 1, core: 1}]
    rule: stage2.result-0
    origin: rulebook
  - name: Low kick
    blows: [{legs: 2, core: 2}]
    rule: stage2.result-1
    origin: rulebook
  - name: High kick
    blows: [{core: 3, arms: 3}]
    rule: stage2.result-2
    origin: rulebook
  - name: Punch
    blows: [{head: 2, arms: 3}]
    rule: stage2.result-3
    origin: rulebook
  - name: Core hit
    blows: [{core: 2}, {head: 1}]
    locks_abilities: true
    rule: stage2.result-4
    origin: rulebook
  - name: Throw
    blows: [{core: 4}]
    extra_figure: true
    rule: stage2.result-5
    origin: rulebook
