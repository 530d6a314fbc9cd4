name: River delta
mirrored: true
terrain:
  - kind: lake
    shape: {polygon: [[0, 17], [6, 16], [12, 17], [19, 18.5], [19, 21], [14, 20.5], [7, 21], [0, 23]]}
  - kind: lake
    shape: {polygon: [[29, 18.5], [36, 17.5], [42, 18], [48, 16], [48, 20], [40, 21], [29, 21]]}
  - {kind: road, shape: {rectangle: {centre: [24, 12], width: 2.4, height: 24}}}
  - kind: forest
    shape: {polygon: [[12.5, 12], [8, 12.5], [4.5, 11], [4.5, 7.5], [7.5, 5], [11.5, 6], [13.5, 9]]}
  - kind: forest
    shape: {polygon: [[35.5, 13], [34, 14.5], [31, 14.5], [30.5, 12], [31.5, 10], [33.5, 9.5], [35.5, 10.5]]}
  - kind: hill
    shape: {polygon: [[45, 10], [42, 11], [39, 10], [38, 7], [40.5, 5], [43.5, 5], [45.5, 7.5]]}
  - kind: rock
    shape: {polygon: [[18, 14.1], [17.3, 15.5], [15.7, 15.3], [15, 13.9], [15.8, 12.6], [17.3, 12.7]]}
  - {kind: shelter, shape: {rectangle: {centre: [31, 4], width: 4, height: 3}}}
