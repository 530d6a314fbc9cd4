name: Harbour city
ground: city
mirrored: true
terrain:
  - {kind: road, shape: {rectangle: {centre: [24, 12], width: 4, height: 24}}}
  - {kind: road, shape: {rectangle: {centre: [14, 24], width: 20, height: 4}}}
  - {kind: road, shape: {rectangle: {centre: [24, 12], width: 40, height: 2}}}
  - kind: lake
    shape: {polygon: [[0, 0], [12, 0], [12, 5], [8, 9], [4, 10], [4, 24], [0, 24]]}
  - {kind: tower, shape: {rectangle: {centre: [18, 17], width: 4, height: 4}}}
  - {kind: building, shape: {rectangle: {centre: [30, 17], width: 4, height: 4}}}
  - {kind: building, shape: {rectangle: {centre: [11, 16], width: 4, height: 4}}}
  - {kind: building, shape: {rectangle: {centre: [38, 16], width: 4, height: 4}}}
  - {kind: tower, shape: {rectangle: {centre: [40, 7], width: 4, height: 4}}}
  - {kind: building, shape: {rectangle: {centre: [32, 6], width: 4, height: 4}}}
  - {kind: shelter, shape: {rectangle: {centre: [17, 6], width: 4, height: 4}}}
  - {kind: barricade, shape: {rectangle: {centre: [43, 21], width: 2, height: 1.2}}}
