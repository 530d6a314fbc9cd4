name: Frozen pass
width: 60
height: 48
ground: snow
mirrored: true
terrain:
  - {kind: road, shape: {rectangle: {centre: [30, 12], width: 3, height: 24}}}
  - kind: mountain
    shape: {polygon: [[10.5, 16], [7, 17.5], [3, 16], [2, 13], [3, 9.5], [7, 8.5], [10.5, 10], [12, 13]]}
  - kind: hill
    shape: {polygon: [[55, 13], [53, 16], [48.5, 17], [45, 14.5], [45.5, 11], [49, 9.5], [53, 10.5]]}
  - kind: forest
    shape: {polygon: [[23.5, 15.5], [21.5, 17.5], [18, 18], [16.5, 15.5], [17.5, 13.5], [20, 12], [23, 13]]}
  - kind: lake
    shape: {polygon: [[42.5, 20], [39, 20.5], [36.5, 19], [36.5, 17], [39, 15.5], [42.5, 16], [43.5, 18]]}
  - {kind: building, shape: {rectangle: {centre: [37.5, 9], width: 3, height: 4}}}
  - {kind: tower, shape: {rectangle: {centre: [22, 6], width: 3, height: 3}}}
  - {kind: barricade, shape: {rectangle: {centre: [44, 6], width: 4, height: 0.7}}}
  - {kind: wall, shape: {rectangle: {centre: [23, 21], width: 0.8, height: 3}}}
  - {kind: crater, shape: {circle: {centre: [55, 22], radius: 2}}}
  - {kind: shelter, shape: {rectangle: {centre: [14, 4], width: 4, height: 3}}}
