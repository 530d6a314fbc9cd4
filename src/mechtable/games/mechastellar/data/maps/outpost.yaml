name: Border outpost
width: 44
height: 36
mirrored: true
terrain:
  - {kind: road, shape: {rectangle: {centre: [22, 9], width: 2.5, height: 18}}}
  - {kind: building, shape: {rectangle: {centre: [15.6, 13], width: 3, height: 3.5}}}
  - {kind: barricade, shape: {rectangle: {centre: [28, 12.6], width: 4, height: 0.7, rotation: 15}}}
  - {kind: barricade, shape: {rectangle: {centre: [9.5, 12.6], width: 4, height: 0.7, rotation: -10}}}
  - kind: forest
    shape: {polygon: [[33, 7], [37, 5], [41, 7], [42, 11], [39.5, 13.5], [35, 12.5], [32.5, 10]]}
  - {kind: rock, shape: {polygon: [[2, 14], [4.5, 13], [6, 15], [5, 17.5], [2.5, 17]]}}
  - {kind: crater, shape: {circle: {centre: [7, 6], radius: 2}}}
