name: Sarn Pumping Station
ground: snow
legend: {p: pavement, t: woods, n: snow, i: ice, w: shallows, x: scrap, H: house, W: wall}
rows:
  - ".........p........"
  - ".tt......p....nn.."
  - "tt..nn...p...nnn.."
  - ".....n...p......t."
  - "..x......p..x..ttt"
  - ".......H.p........"
  - "iii....ppppp......"
  - "iwwi..Wpppp.H...ii"
  - "iwwi...ppppW...iwi"
  - ".ii......p......ii"
  - ".....x...p..xx...."
  - "..t......p........"
  - ".ttt..nn.p.....t.."
  - "..t..nnn.p....ttt."
  - ".........p........"
  - ".........p........"
