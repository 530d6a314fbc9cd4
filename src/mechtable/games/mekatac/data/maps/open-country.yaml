name: Open country
mirrored: true
origin: house
terrain:
  - kind: light-woods
    shape: {polygon: [[19, 31], [22, 29.5], [25, 31], [25.5, 34], [22.5, 36], [19.5, 34.5]]}
  - kind: heavy-woods
    shape: {polygon: [[3, 26], [6, 24.5], [9, 26], [9.5, 29], [6.5, 31], [3.5, 29.5]]}
  - kind: rough
    shape: {polygon: [[38, 34], [41, 33], [44, 35], [43.5, 38], [40.5, 39], [38, 37.5]]}
  - kind: hill
    height: 1
    shape: {polygon: [[8, 35], [11, 33.5], [14, 35], [14.3, 38], [11.5, 39.6], [8.5, 38.4]]}
  - {kind: building, height: 3, shape: {rectangle: {centre: [33.5, 27.5], width: 6, height: 5}}}
