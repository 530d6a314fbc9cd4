name: Proving ground
width: 36
height: 28
ground: desert
mirrored: true
origin: house
terrain:
  - {kind: road, shape: {rectangle: {centre: [18, 14], width: 36, height: 2}}}
  - kind: light-woods
    shape: {polygon: [[8, 17], [11, 16], [14, 17.2], [14.5, 20], [12, 21.5], [8.5, 20.5]]}
  - {kind: building, height: 3, shape: {rectangle: {centre: [25, 17.4], width: 3.5, height: 3}}}
  - kind: hill
    height: 1
    shape: {polygon: [[29.5, 17], [32, 16], [35, 17], [35.3, 20], [33, 21.6], [30, 20.6]]}
  - {kind: rough, shape: {polygon: [[1, 17], [4, 16], [6, 18], [5, 21], [1.5, 20.5]]}}
