name: Frozen ford
width: 48
height: 40
ground: snow
mirrored: true
origin: house
terrain:
  - kind: water
    shape:
      polygon: [[0, 15], [8, 14.5], [16, 17], [24, 18.5], [32, 20], [40, 22], [48, 21.5],
                [48, 25], [40, 25.5], [32, 23], [24, 21.5], [16, 20], [8, 18], [0, 18.5]]
  - {kind: fortification, shape: {rectangle: {centre: [22, 29], width: 6, height: 3}}}
  - kind: hill
    height: 2
    shape: {polygon: [[4, 25], [8, 23], [13, 24.5], [14.5, 29], [11, 33], [5, 32]]}
  - kind: hill
    height: 3
    shape: {polygon: [[7, 26.5], [9.5, 25.6], [11.6, 27.4], [10.5, 30.2], [7.3, 29.8]]}
  - kind: heavy-woods
    shape: {polygon: [[38, 28], [42, 27], [46, 28.5], [45.5, 32], [41, 33.5], [38, 31.5]]}
  - kind: light-woods
    shape: {polygon: [[29, 26], [32.5, 25.3], [35, 27.5], [34, 31], [30, 30.5]]}
