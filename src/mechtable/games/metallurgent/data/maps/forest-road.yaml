name: Marrow Wood
ground: plain
legend: {p: pavement, t: woods, T: heavy-woods, m: mud, r: rough, H: house}
rows:
  - ".......ppp......"
  - ".tt.....p....tt."
  - "tTTt....p...tTTt"
  - ".tt.....pp...tt."
  - "......t..p......"
  - "..r..tt..p..t..."
  - ".........p.tTt.."
  - ".mm.....pp..t..."
  - ".mmm..H.p......."
  - "........p....rr."
  - "..tt....p.tt...."
  - ".tTTt..pp.tTt..."
  - "..tt...p...t...."
  - ".......p......m."
  - "...t...p.....mm."
  - "..tTt..pp......."
  - "...t....p...tt.."
  - "........p......."
