# X is a square of the figure, and / starts its next row.
academy:
  origin: house
  figures:
    2: .X./XXX/.X.
    3: X.X/XXX
    4: XXX/.X.
    5: .XX/XX.
    6: XX/X.
    7: XX
    8: XXX
    9: XXX/X..
    10: XX/XX
    11: XXXX/.X..
    12: X../XX./.XX
  panic:
    6: X../X../XXX
    7: XX/XX/X.
    8: XXX/.X./.X.
