name: Asteroid belt
width: 60
height: 48
ground: space
mirrored: true
terrain:
  - kind: asteroid
    shape: {polygon: [[20.5, 20], [17.5, 20.5], [15, 19.5], [14.5, 17], [17, 15.5], [19.5, 15.5], [21.5, 17.5]]}
  - kind: asteroid
    shape: {polygon: [[56, 15.5], [54.5, 18], [51, 18], [48.5, 16], [48.5, 13], [51.5, 11.5], [55, 12.5]]}
  - kind: small-asteroid
    shape: {polygon: [[39.1, 19.2], [37.4, 19.4], [36.3, 18.2], [36.9, 16.8], [38.6, 16.7], [39.6, 17.8]]}
  - kind: small-asteroid
    shape: {polygon: [[7, 21.3], [5.5, 21.6], [4.3, 20.4], [4.9, 18.6], [6.6, 18.2], [7.7, 19.6]]}
  - kind: small-asteroid
    shape: {polygon: [[25.4, 6.5], [24.2, 7.2], [23, 6.8], [22.8, 5.6], [23.8, 4.7], [25, 5.2]]}
  - kind: debris
    shape: {polygon: [[46.5, 10], [44, 11], [41.5, 11], [39.5, 9.5], [41, 7.5], [43.5, 7], [45.5, 8]]}
  - kind: debris
    shape: {polygon: [[11.5, 10.5], [9, 11], [7, 10.5], [6.5, 8.5], [8, 7], [10, 7], [12, 8.5]]}
  - kind: debris
    shape: {polygon: [[25.2, 20.5], [23.3, 20.1], [23, 18.2], [24.7, 17.7], [25.9, 18.8]]}
