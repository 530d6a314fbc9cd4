name: Island city
width: 56
height: 42
ground: city
mirrored: true
origin: house
terrain:
  - {kind: road, shape: {rectangle: {centre: [28, 21], width: 56, height: 3}}}
  - {kind: road, shape: {rectangle: {centre: [18, 32.25], width: 3, height: 19.5}}}
  - {kind: road, shape: {rectangle: {centre: [38, 32.25], width: 3, height: 19.5}}}
  - {kind: building, height: 5, shape: {rectangle: {centre: [13, 26], width: 5, height: 5}}}
  - {kind: building, height: 2, shape: {rectangle: {centre: [4.5, 26.5], width: 6, height: 5}}}
  - {kind: building, height: 3, shape: {rectangle: {centre: [23, 27.5], width: 4, height: 6}}}
  - {kind: building, height: 4, shape: {rectangle: {centre: [43.5, 25.5], width: 5, height: 4}}}
  - {kind: building, height: 3, shape: {rectangle: {centre: [52, 29], width: 4, height: 5}}}
  - kind: woods
    shape: {polygon: [[28.5, 24], [32, 23.3], [35.5, 24.2], [35.6, 28.5], [32.5, 30], [29, 28.8]]}
