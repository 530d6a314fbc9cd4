import { middle, one, pair, type Silhouette } from "../../art/parts";

/** Legs that bend backwards, under a pod with no waist. */
const BIRD_LEGS = [
  pair("frame", "8,0 17,-2 29,15 21,20"),
  pair("shade", "21,13 30,15 21,39 14,37"),
  pair("team", "8,47 13,36 23,36 32,47"),
];
const PILLARS = [
  pair("frame", "6,6 22,6 24,24 8,24"),
  pair("armour", "7,18 27,18 31,38 6,38"),
  pair("shade", "11,22 24,22 25,29 11,29"),
  pair("team", "5,37 32,37 38,48 4,48"),
];

const kestrel: Silhouette = {
  parts: [
    pair("armour", "10,-22 52,-42 49,-22 14,-4"),
    pair("team", "38,-35 52,-42 49,-22 38,-16"),
    pair("glow", "17,-4 25,-8 23,10"),
    pair("frame", "4,0 11,0 18,18 12,21"),
    pair("shade", "12,17 18,17 12,38 8,37"),
    pair("team", "4,46 8,35 13,35 18,46"),
    middle("team", "0,-42 8,-28 14,-16 10,2 0,10"),
    middle("glow", "0,-28 7,-19 0,-11"),
    middle("frame", "3,0 3,24"),
  ],
};

const firefly: Silhouette = {
  parts: [
    pair("shade", "11,-42 15,-47 23,-47 27,-42 27,-18 11,-18"),
    ...BIRD_LEGS,
    pair("frame", "18,-18 36,-16 38,6 28,6"),
    one("glow", "-38,6 -28,6 -25,18 -30,15 -33,32 -38,18 -43,21"),
    one("team", "26,-2 40,-2 40,14 26,14"),
    middle("armour", "10,-32 22,-21 22,-4 11,8"),
    middle("team", "8,-28 16,-20 16,-14"),
    middle("glow", "11,-13 8,-5"),
  ],
};

const jackal: Silhouette = {
  parts: [
    pair("frame", "14,-2 38,-12 49,30 43,30 34,-2 16,8"),
    pair("team", "41,27 51,27 52,37 39,37"),
    one("shade", "10,-40 32,-40 32,-20 10,-20"),
    one("frame", "14,-36 28,-36 28,-25 14,-25"),
    one("frame", "-28,-46 -22,-46 -16,-18 -26,-18"),
    middle("armour", "16,-24 28,-12 24,10 10,16"),
    pair("shade", "12,6 28,4 32,24 28,41 20,41 22,24"),
    pair("team", "17,39 31,39 35,48 14,48"),
    middle("team", "7,-12 13,-22 15,0 6,18"),
    pair("glow", "3,1 11,-4 10,3 3,6"),
  ],
};

const lancer: Silhouette = {
  parts: [
    pair("shade", "14,-44 24,-44 26,-24 14,-24"),
    pair("frame", "4,0 15,0 21,22 10,24"),
    pair("armour", "9,17 23,14 27,39 11,39"),
    pair("team", "8,38 28,38 34,48 7,48"),
    one("glow", "-40,-54 -34,-12 -46,-12"),
    one("frame", "-42,-12 -38,-12 -38,34 -42,34"),
    one("shade", "-46,-2 -24,-16 -24,-2 -36,9 -46,9"),
    one("frame", "30,-14 44,-14 44,26 39,26 39,8 35,8 35,26 30,26"),
    middle("armour", "22,-30 24,-14 12,6"),
    pair("team", "19,-32 36,-30 40,-13 21,-12"),
    middle("team", "5,-40 11,-32 10,-16 0,-9"),
    middle("glow", "8,-30 8,-26 2,-25 2,-18"),
  ],
};

const halberd: Silhouette = {
  parts: [
    ...BIRD_LEGS,
    one("frame", "39,-52 43,-52 43,40 39,40"),
    one("glow", "43,-48 54,-54 54,-24 43,-31"),
    one("shade", "31,-45 39,-48 39,-36"),
    one("shade", "22,-18 46,-8 46,2 24,-4"),
    one("frame", "-42,-16 -30,-16 -32,30 -40,30"),
    one("shade", "-46,-6 -26,-6 -26,6 -46,6"),
    middle("armour", "12,-30 30,-22 16,-2 8,10"),
    pair("team", "16,-28 32,-42 35,-16 22,-12"),
    middle("team", "0,-52 4,-38 10,-32 7,-14 0,-8"),
    middle("glow", "0,-32 5,-27 0,-22"),
  ],
};

const bastion: Silhouette = {
  parts: [
    one("frame", "15,-54 27,-54 28,-20 14,-20"),
    one("shade", "12,-54 30,-54 30,-46 12,-46"),
    one("frame", "-34,-42 -20,-47 -12,-24 -28,-20"),
    ...PILLARS,
    pair("frame", "32,-14 48,-14 48,12 34,12"),
    pair("shade", "35,10 46,10 46,18 35,18"),
    middle("armour", "26,-30 36,-18 33,4 18,13"),
    pair("team", "26,-28 45,-26 51,-10 30,-8"),
    middle("team", "13,-24 18,-17 15,-4"),
    middle("glow", "12,-17 11,-12"),
    pair("frame", "4,1 16,1 14,7 4,7"),
  ],
};

const colossus: Silhouette = {
  parts: [
    ...PILLARS,
    pair("frame", "32,-20 46,-20 48,4 34,4"),
    one("armour", "30,0 52,0 52,22 46,29 30,25"),
    one("shade", "-50,-2 -31,-2 -33,30 -48,30"),
    one("glow", "-45,22 -36,22 -36,35 -45,35"),
    middle("armour", "16,-36 30,-28 26,0 14,12"),
    pair("team", "21,-51 49,-51 51,-19 23,-19"),
    pair("frame", "26,-46 45,-46 46,-25 27,-25"),
    pair("glow", "29,-43 34,-43 34,-38 29,-38"),
    pair("glow", "37,-43 42,-43 42,-38 37,-38"),
    pair("glow", "29,-33 34,-33 34,-28 29,-28"),
    pair("glow", "37,-33 42,-33 42,-28 37,-28"),
    middle("team", "7,-43 12,-35 9,-20"),
    middle("glow", "8,-34 7,-29"),
    middle("frame", "14,-13 11,3"),
    middle("glow", "0,-11 6,-5 0,1"),
  ],
};

/** The same figure lying on its side. */
function toppled({ parts }: Silhouette): Silhouette {
  const lay = (_: string, x: string, y: string) => `${-Number(y)},${Number(x) * 0.7 + 10}`;
  return {
    parts: parts.map(({ paint, path }) => ({ paint, path: path.replace(/(-?\d+),(-?\d+)/g, lay) })),
  };
}

export const silhouettes: Record<string, Silhouette> = Object.fromEntries(
  Object.entries({ kestrel, firefly, jackal, lancer, halberd, bastion, colossus }).flatMap(
    ([art, mech]) => [
      [art, mech],
      [`${art}-down`, toppled(mech)],
    ],
  ),
);
