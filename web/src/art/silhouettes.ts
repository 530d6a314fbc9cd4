import { middle, one, pair, type Silhouette } from "./parts";

const LEGS = [
  pair("frame", "3,2 13,2 17,22 8,23"),
  pair("armour", "8,17 18,15 25,38 12,40"),
  pair("shade", "9,15 17,13 19,23 14,27 10,24"),
  pair("team", "11,38 25,36 30,47 10,47"),
  middle("shade", "9,-4 16,9 6,11 3,15"),
];
const HEAVY_LEGS = [
  pair("frame", "3,4 17,4 20,22 7,23"),
  pair("armour", "7,17 22,14 33,40 8,41"),
  pair("shade", "9,16 20,14 22,24 15,28 10,25"),
  pair("team", "7,39 32,38 36,47 6,47"),
  middle("shade", "12,-4 22,12 7,15 4,18"),
];
const LIGHT_LEGS = [
  pair("frame", "2,0 10,0 17,20 11,22"),
  pair("armour", "10,16 19,10 23,38 18,41"),
  pair("team", "17,38 23,36 30,48 14,47"),
  middle("shade", "7,-5 13,6 4,8 1,15"),
];
const ARMS = [
  pair("frame", "25,9 32,8 33,16 26,17"),
  pair("frame", "17,-18 26,-18 30,-2 22,0"),
  pair("armour", "21,-5 31,-7 33,10 24,12"),
];
const CHEST = [
  middle("armour", "10,-28 18,-22 14,-8 8,-2"),
  middle("team", "7,-24 12,-19 6,-10 2,-7"),
];
const SHOULDERS = pair("team", "15,-29 29,-30 35,-19 30,-13 17,-16");
const HEAD = middle("armour", "4,-43 8,-38 7,-30 3,-26");
const VISOR = middle("glow", "6,-37 5,-33 0,-32");
const CREST = pair("glow", "1,-40 17,-52 5,-38");

const trooper: Silhouette = {
  parts: [
    one("frame", "11,-44 14,-44 15,-26 10,-26"),
    ...LEGS,
    ...ARMS,
    ...CHEST,
    SHOULDERS,
    HEAD,
    VISOR,
    one("frame", "-35,-31 -32,-31 -30,-12 -27,-10 -27,17 -34,19 -38,4 -36,-12"),
    one("team", "25,-13 35,-18 45,-13 44,18 35,30 26,18"),
    one("armour", "33,-9 37,-9 37,17 35,20 33,17"),
  ],
};

const raider: Silhouette = {
  parts: [
    ...HEAVY_LEGS,
    ...ARMS,
    ...CHEST,
    pair("armour", "22,-30 27,-43 30,-29 42,-35 36,-22 46,-18 33,-15"),
    pair("team", "15,-26 22,-32 32,-30 37,-21 32,-12 18,-14"),
    middle("team", "3,-43 9,-39 11,-31 6,-25"),
    middle("frame", "9,-37 9,-31"),
    middle("glow", "2,-38 4,-34 2,-30"),

    one("shade", "-50,-12 -47,-14 -22,22 -25,24"),
    one("frame", "-46,-9 -40,-1 -45,5 -51,-2"),
    one("glow", "-51,-3 -44,5 -42,15 -51,11 -56,1"),
  ],
};

const marksman: Silhouette = {
  parts: [
    one("shade", "-24,-48 -21,-48 -15,-24 -21,-24"),
    ...LEGS,
    ...ARMS,
    ...CHEST,
    pair("team", "15,-28 28,-26 31,-14 17,-16"),
    HEAD,
    one("glow", "-2,-39 9,-39 9,-32 -2,-32"),
    one(
      "frame",
      "-36,12 -16,-4 8,-18 6,-23 17,-29 20,-25 49,-43 51,-39 14,-11 -3,1 0,9 -7,11 -11,6 -30,21",
    ),
    one("shade", "-12,-4 16,-21 18,-17 -9,1"),
  ],
};

const duellist: Silhouette = {
  parts: [
    pair("shade", "8,-26 22,-46 20,-24"),
    ...LIGHT_LEGS,
    ...ARMS,
    ...CHEST,
    pair("team", "14,-28 38,-35 31,-17 17,-16"),
    HEAD,
    middle("team", "0,-54 3,-39 0,-36"),
    VISOR,
    pair("glow", "30,3 48,-46 50,-36 35,5"),
    pair("frame", "26,1 38,5 36,9 33,8 31,15 27,14 29,7 25,5"),
  ],
};

const prototype: Silhouette = {
  parts: [
    pair("shade", "9,-26 23,-49 28,-46 20,-22"),
    ...LEGS,
    ...ARMS,
    ...CHEST,
    pair("armour", "15,-29 39,-33 35,-16 17,-16"),
    pair("team", "27,-31 39,-33 35,-16 28,-16"),
    HEAD,
    VISOR,
    CREST,
    one("frame", "-38,-8 -27,-6 -27,16 -33,20 -35,44 -39,44 -41,10"),
    one("team", "27,-10 37,-16 47,-10 43,16 37,38 30,16"),
    one("glow", "37,-8 41,1 37,16 33,1"),
  ],
};

const changeling: Silhouette = {
  parts: [
    pair("shade", "10,-24 50,-8 50,2 14,-6"),
    pair("team", "9,-26 19,-50 25,-50 23,-22"),
    pair("team", "40,-12 50,-8 50,2 40,0"),
    ...LIGHT_LEGS,
    ...ARMS,
    middle("armour", "10,-28 28,-26 26,-15 14,-12 8,-2"),
    middle("team", "6,-27 8,-14 0,8"),
    middle("glow", "2,-23 3,-15 0,-8"),
    HEAD,
    VISOR,
  ],
};

const champion: Silhouette = {
  parts: [
    pair("team", "10,-26 34,-50 50,-46 38,-30 50,-24 38,-14 48,14 24,-4"),
    pair("glow", "22,-30 36,-45 42,-44 28,-28"),
    ...HEAVY_LEGS,
    ...ARMS,
    ...CHEST,
    pair("armour", "14,-30 27,-32 40,-24 31,-12 17,-16"),
    HEAD,
    VISOR,
    CREST,
    middle("glow", "0,-20 4,-15 0,-10"),
    middle("armour", "4,8 4,38 0,49"),
    middle("frame", "2,-3 2,4 11,4 11,9"),
  ],
};

const behemoth: Silhouette = {
  parts: [
    pair("frame", "17,-50 25,-50 27,-26 15,-26"),
    ...HEAVY_LEGS,
    pair("frame", "28,-14 42,-14 45,4 32,4"),
    pair("armour", "31,-2 47,-4 50,22 43,28 33,22"),
    middle("armour", "12,-32 27,-24 24,-4 12,7"),
    pair("team", "22,-34 42,-36 50,-24 47,-10 25,-12"),
    pair("frame", "30,-29 42,-30 44,-19 31,-18"),
    middle("team", "6,-37 11,-29 7,-20"),
    middle("glow", "7,-30 6,-26"),
    middle("frame", "6,-16 11,-8 6,0"),
    middle("glow", "3,-13 6,-8 3,-3"),
  ],
};

const carrier: Silhouette = {
  fromAbove: true,
  parts: [
    pair("glow", "17,40 27,40 22,52"),
    pair("shade", "8,-2 44,14 44,22 8,24"),
    pair("armour", "16,-38 25,-42 29,-8 14,-4"),
    pair("team", "14,10 29,12 31,41 14,41"),
    middle("armour", "2,-50 8,-36 13,0 12,36 6,44"),
    pair("frame", "20,-34 23,-34 24,-10 19,-10"),
    middle("team", "3,-28 6,-8 5,0"),
    middle("frame", "6,8 9,14 7,28"),
    middle("glow", "5,12 6,16"),
  ],
};

const tank: Silhouette = {
  fromAbove: true,
  parts: [
    pair("frame", "19,-30 33,-30 35,-24 35,36 33,41 19,41"),
    middle("armour", "17,-32 25,-22 25,37"),
    middle("shade", "17,26 17,34"),
    pair("frame", "3,-50 8,-50 8,-6 3,-6"),
    middle("team", "11,-12 19,0 17,20 9,24"),
    one("glow", "3,4 11,4 11,11 3,11"),
  ],
};

const jet: Silhouette = {
  fromAbove: true,
  parts: [
    pair("glow", "3,38 11,38 7,52"),
    pair("armour", "8,-10 47,18 47,27 10,20"),
    pair("team", "34,8 47,18 47,27 34,25"),
    pair("team", "10,24 24,38 24,44 10,38"),
    middle("armour", "0,-50 5,-34 7,-14 13,-6 12,39"),
    middle("team", "3,-6 5,30 0,36"),
    middle("glow", "0,-34 3,-26 2,-14"),
  ],
};

export const FALLBACK: Silhouette = { parts: [...LEGS, ...ARMS, ...CHEST, SHOULDERS, HEAD, VISOR] };

export const SILHOUETTES: Record<string, Silhouette> = {
  trooper,
  raider,
  marksman,
  duellist,
  prototype,
  changeling,
  champion,
  behemoth,
  carrier,
  tank,
  jet,
};
