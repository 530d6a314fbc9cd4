name: Kessock Works
ground: city
legend: {p: pavement, x: scrap, H: house, O: office, W: wall, B: furnace, L: lava, r: rough}
rows:
  - ".........p........"
  - "..HH.....p...OO..."
  - ".........p...OO..."
  - ".....x.pppppp....."
  - ".B.....p....p..x.."
  - ".LL....p.xx.p..xx."
  - "..L.WW.p....p....."
  - ".......pppppp..H.."
  - "..xx.....p.....H.."
  - "...x.....p..WW...."
  - "......H..p........"
  - ".rr......p...x..B."
  - "..r..xx..p..xx.LL."
  - ".........p........"
  - "...H.....p....rr.."
  - ".........p........"
