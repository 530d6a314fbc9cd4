name: Relay station
width: 42
height: 32
ground: snow
mirrored: true
origin: house
terrain:
  - {kind: road, shape: {rectangle: {centre: [21, 16], width: 42, height: 2}}}
  - kind: woods
    shape: {polygon: [[23.5, 19.5], [26, 18], [29, 19], [29.4, 22], [27, 23.8], [24, 22.8]]}
  - kind: hill
    height: 2
    shape: {polygon: [[3, 20], [5.5, 18.3], [9, 18.8], [10, 21.5], [8, 23.8], [4, 23.4]]}
  - {kind: building, height: 3, shape: {rectangle: {centre: [15.5, 19.5], width: 3.5, height: 3}}}
