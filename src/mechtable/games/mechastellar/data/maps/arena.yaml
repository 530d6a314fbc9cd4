name: Ruined spaceport
width: 40
height: 36
ground: desert
mirrored: true
terrain:
  - {kind: road, shape: {rectangle: {centre: [20, 9], width: 3, height: 18}}}
  - {kind: tower, shape: {rectangle: {centre: [13.5, 11], width: 3, height: 3}}}
  - {kind: building, shape: {rectangle: {centre: [27.5, 11], width: 4, height: 3}}}
  - {kind: wall, shape: {rectangle: {centre: [3, 14], width: 3.5, height: 0.8, rotation: 20}}}
  - {kind: crater, shape: {circle: {centre: [6, 7], radius: 2.2}}}
  - kind: rock
    shape: {polygon: [[37.3, 10.8], [35.3, 11.2], [34.3, 9.4], [34.8, 7.4], [36.7, 6.9], [38, 8.6]]}
  - {kind: debris, shape: {rectangle: {centre: [31, 4], width: 3, height: 2, rotation: 20}}}
  - {kind: shelter, shape: {rectangle: {centre: [12, 4], width: 4, height: 3}}}
