name: Outskirts
width: 72
height: 48
mirrored: true
origin: house
terrain:
  - {kind: road, shape: {rectangle: {centre: [36, 24], width: 72, height: 2.5}}}
  - kind: woods
    shape: {polygon: [[7, 28], [10, 26.8], [13, 28.5], [13.2, 31.5], [10.5, 33.2], [7.3, 32]]}
  - kind: woods
    shape: {polygon: [[41, 28.5], [44, 27], [47, 28.6], [46.8, 32], [44, 33.3], [41.2, 31.8]]}
  - kind: hill
    height: 2
    shape:
      polygon: [[55, 29], [58, 27], [63, 27.3], [65.5, 30], [64, 33.3], [59.5, 34.2], [55.8, 32.6]]
  - {kind: building, height: 3, shape: {rectangle: {centre: [21, 29], width: 5, height: 4}}}
  - {kind: building, height: 3, shape: {rectangle: {centre: [32.5, 28.5], width: 4, height: 4}}}
