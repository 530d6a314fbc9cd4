name: Halt Cross
ground: city
legend: {p: pavement, t: woods, m: mud, x: scrap, H: house}
rows:
  - ".......pp......."
  - "..t....pp....x.."
  - ".tt....pp......."
  - "....x..pp..HH..."
  - ".m.....pp......."
  - ".mm.HH.pp...t..."
  - "pppppppppppppppp"
  - "pppppppppppppppp"
  - "...t...pp.HH.mm."
  - ".......pp.....m."
  - "...HH..pp..x...."
  - ".......pp....tt."
  - "..x....pp....t.."
  - ".......pp......."
