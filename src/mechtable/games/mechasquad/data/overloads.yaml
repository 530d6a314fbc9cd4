# Heads is the book's. The figures for tails are house-made.
academy:
  origin: house
  heads:
    - {head: 1, arms: 1, legs: 1, core: 1}
    - {head: 1}
    - {head: 3, arms: 3, legs: 3, core: 3}
  tails: [XX, XX/XX, XXX/XXX]
