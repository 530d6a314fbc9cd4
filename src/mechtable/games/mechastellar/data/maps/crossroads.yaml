name: Crossroads
mirrored: true
terrain:
  - {kind: road, shape: {rectangle: {centre: [24, 12], width: 2.5, height: 24}}}
  - {kind: road, shape: {rectangle: {centre: [12, 24], width: 24, height: 2.5}}}
  - {kind: building, shape: {rectangle: {centre: [17.5, 17.5], width: 3.5, height: 3.5}}}
  - {kind: building, shape: {rectangle: {centre: [31, 16.5], width: 3, height: 4}}}
  - kind: forest
    shape: {polygon: [[11, 13.5], [9, 16], [5.5, 16], [3, 13.5], [3.5, 11], [7, 9.5], [10.5, 11]]}
  - kind: hill
    shape: {polygon: [[44, 16], [41, 17.5], [38, 16], [37, 13.5], [39.5, 11], [43, 11], [45.5, 13]]}
  - {kind: barricade, shape: {rectangle: {centre: [16, 12.5], width: 4, height: 0.7, rotation: 10}}}
  - {kind: barricade, shape: {rectangle: {centre: [33, 11.5], width: 4, height: 0.7, rotation: -10}}}
  - {kind: wall, shape: {rectangle: {centre: [4, 20.5], width: 4, height: 0.8, rotation: 30}}}
  - {kind: crater, shape: {circle: {centre: [34, 5], radius: 2}}}
