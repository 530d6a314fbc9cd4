import { middle, one, type Part, pair, type Silhouette } from "../../art/parts";

const TORSO = [
  pair("frame", "20,-24 33,-24 36,0 27,2"),
  middle("armour", "16,-34 24,-24 20,-6 9,2"),
  middle("team", "11,-28 16,-21 10,-8 3,-5"),
  pair("team", "20,-35 37,-33 40,-19 23,-17"),
  pair("armour", "27,-8 39,-9 39,10 29,10"),
  middle("shade", "8,-43 11,-38 9,-30"),
  middle("glow", "7,-38 6,-34"),
];
const anvil = (base: Part[], kit: Part[] = []): Silhouette => ({
  parts: [...base, ...kit, ...TORSO],
});

const biped = anvil(
  [
    pair("frame", "4,0 16,0 19,22 8,23"),
    pair("armour", "7,17 21,15 25,39 9,40"),
    pair("team", "7,39 26,38 31,48 6,48"),
  ],
  [one("frame", "14,-52 21,-52 22,-28 13,-28")],
);
const reverseJoint = anvil(
  [
    pair("armour", "5,0 15,-2 31,17 22,22"),
    pair("frame", "22,18 30,17 17,42 11,40"),
    pair("team", "9,39 19,39 29,49 3,49"),
  ],
  [one("frame", "-37,-52 -33,-52 -32,0 -38,0")],
);
const quadruped = anvil(
  [
    pair("shade", "6,8 17,12 20,42 12,42"),
    pair("frame", "8,2 36,10 34,20 6,15"),
    pair("armour", "30,10 43,14 48,42 38,42"),
    pair("team", "36,40 49,40 50,48 34,48"),
    middle("armour", "15,0 12,19"),
  ],
  [pair("frame", "13,-52 22,-52 22,-30 13,-30")],
);
const tracks = anvil([
  pair("frame", "20,14 41,14 46,22 46,42 41,48 20,48"),
  pair("team", "18,11 43,11 47,21 18,21"),
  pair("shade", "23,29 43,29 43,33 23,33"),
  pair("shade", "23,38 43,38 43,42 23,42"),
  middle("armour", "12,0 23,14 20,39"),
]);
const wheels = anvil(
  [
    pair("frame", "27,22 39,22 43,28 43,43 39,49 27,49"),
    middle("armour", "10,0 33,15 28,35 14,39"),
    middle("team", "17,17 13,29"),
    pair("glow", "19,24 26,23 25,29 18,30"),
  ],
  [one("frame", "24,-52 26,-52 27,-30 23,-30")],
);
const hover = anvil([
  middle("glow", "36,38 26,48"),
  middle("frame", "38,24 47,33 43,41"),
  middle("armour", "9,0 30,14 40,27"),
  middle("team", "20,15 26,23"),
]);

const truck: Silhouette = {
  fromAbove: true,
  parts: [
    pair("frame", "16,-31 25,-31 25,-14 16,-14"),
    pair("frame", "16,14 25,14 25,32 16,32"),
    middle("armour", "14,-40 19,-30 19,38"),
    middle("glow", "13,-22 15,-14"),
    middle("team", "15,-9 15,34"),
    middle("frame", "3,-12 3,8 7,10 7,19"),
  ],
};
const apc: Silhouette = {
  fromAbove: true,
  parts: [
    pair("frame", "20,-30 29,-30 29,38 20,38"),
    middle("armour", "14,-41 24,-28 24,40"),
    middle("team", "9,-12 16,-4 16,14 9,20"),
    pair("frame", "4,-38 8,-38 8,-6 4,-6"),
    middle("shade", "16,26 16,35"),
  ],
};
const helicopter: Silhouette = {
  fromAbove: true,
  parts: [
    pair("frame", "8,-8 27,-8 27,3 8,3"),
    middle("team", "4,-38 12,-22 11,8 3,20 3,40 14,42 14,47"),
    middle("glow", "3,-33 7,-22"),
    pair("armour", "-37,-45 -33,-48 37,29 33,32"),
  ],
};
const walker: Silhouette = {
  parts: [
    pair("frame", "8,0 17,-2 28,18 18,42 11,41 19,19"),
    pair("team", "9,39 20,39 27,47 4,47"),
    one("frame", "20,-42 26,-42 27,-8 19,-8"),
    middle("armour", "13,-30 23,-16 16,5"),
    middle("team", "10,-12 8,1"),
    middle("glow", "9,-24 12,-18"),
  ],
};
const soldier = (x: number, y: number) => [
  one("team", `${x - 11},${y} ${x + 11},${y} ${x + 8},${y + 34} ${x - 8},${y + 34}`),
  one("armour", `${x - 6},${y - 13} ${x + 6},${y - 13} ${x + 7},${y - 1} ${x - 7},${y - 1}`),
  one("frame", `${x - 14},${y + 12} ${x + 15},${y - 4} ${x + 17},${y + 1} ${x - 12},${y + 17}`),
];

export const silhouettes: Record<string, Silhouette> = {
  "anvil-biped": biped,
  "anvil-reverse-joint": reverseJoint,
  "anvil-quadruped": quadruped,
  "anvil-tracks": tracks,
  "anvil-wheels": wheels,
  "anvil-hover": hover,
  truck,
  apc,
  helicopter,
  walker,
  squad: { parts: [...soldier(0, -24), ...soldier(-24, 4), ...soldier(24, 4)] },
};
