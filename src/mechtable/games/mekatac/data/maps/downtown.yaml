name: Downtown
width: 48
height: 40
ground: city
mirrored: true
origin: house
terrain:
  - {kind: road, shape: {rectangle: {centre: [24, 20], width: 48, height: 3}}}
  - {kind: road, shape: {rectangle: {centre: [17, 30.75], width: 2.5, height: 18.5}}}
  - {kind: road, shape: {rectangle: {centre: [31, 30.75], width: 2.5, height: 18.5}}}
  - {kind: building, height: 5, shape: {rectangle: {centre: [12.5, 25], width: 4, height: 4.5}}}
  - {kind: building, height: 2, shape: {rectangle: {centre: [12.5, 31.5], width: 4, height: 3}}}
  - {kind: building, height: 3, shape: {rectangle: {centre: [21.5, 30.5], width: 4, height: 4}}}
  - {kind: building, height: 4, shape: {rectangle: {centre: [36, 30.5], width: 5, height: 4}}}
  - {kind: building, height: 3, shape: {rectangle: {centre: [44, 25], width: 4, height: 4}}}
  - {kind: heavy-urban, shape: {rectangle: {centre: [4.5, 25.5], width: 7, height: 6}}}
  - {kind: light-urban, shape: {rectangle: {centre: [36.5, 24.7], width: 7, height: 4.5}}}
  - kind: light-woods
    shape: {polygon: [[24.5, 23], [28.5, 22.5], [29.2, 26], [28, 28.5], [25, 27.5]]}
  - {kind: water, shape: {circle: {centre: [21.3, 24.6], radius: 2}}}
  - {kind: rough, shape: {polygon: [[41, 29.5], [45, 29], [47, 31], [45.5, 33.5], [41.5, 33]]}}
