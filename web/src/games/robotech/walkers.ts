import { middle, one, type Part, pair, type Silhouette } from "../../art/parts";

const DESTROID_LEGS = [
  pair("frame", "5,4 18,4 20,22 7,22"),
  pair("armour", "6,18 22,17 26,39 6,39"),
  pair("team", "4,48 6,37 27,37 32,48"),
  middle("shade", "14,-2 17,9 5,14"),
];

const tomahawk: Silhouette = {
  parts: [
    one("shade", "12,-50 32,-50 32,-34 12,-34"),
    one("glow", "-27,-42 -18,-42 -18,-34 -27,-34"),
    ...DESTROID_LEGS,
    pair("frame", "35,4 42,4 45,38 40,38"),
    pair("armour", "30,-16 44,-16 46,10 32,10"),
    middle("armour", "12,-34 24,-28 23,-6 12,2"),
    pair("team", "20,-35 42,-33 43,-14 21,-14"),
    pair("frame", "25,-30 38,-29 38,-20 25,-20"),
    pair("shade", "8,-14 18,-14 17,-4 8,-3"),
    middle("glow", "7,-28 5,-21"),
  ],
};

const phalanx: Silhouette = {
  parts: [
    ...DESTROID_LEGS,
    middle("armour", "9,-26 16,-18 14,2"),
    pair("team", "25,-44 41,-44 50,-33 50,-3 41,8 25,8 16,-3 16,-33"),
    pair("frame", "27,-37 39,-37 44,-30 44,-6 39,1 27,1 22,-6 22,-30"),
    ...[-33, -22, -11].flatMap((y) =>
      [26, 35].map((x) =>
        pair("armour", `${x},${y} ${x + 6},${y} ${x + 6},${y + 7} ${x},${y + 7}`),
      ),
    ),
    middle("glow", "5,-21 7,-15 5,-9"),
  ],
};

const defender: Silhouette = {
  parts: [
    middle("frame", "2,-42 2,-24"),
    middle("team", "16,-48 12,-39"),
    ...DESTROID_LEGS,
    pair("frame", "29,-54 33,-54 31,-16 26,-16"),
    pair("frame", "41,-53 45,-52 41,-16 36,-16"),
    middle("armour", "10,-30 21,-20 18,-4 9,2"),
    pair("team", "21,-24 44,-24 45,-4 38,4 22,2"),
    middle("glow", "8,-20 5,-13"),
  ],
};

const POD_LEGS = [
  pair("frame", "8,2 17,0 32,16 25,21"),
  pair("armour", "24,14 33,15 22,41 16,39"),
  pair("team", "7,48 15,37 23,38 32,48 19,45"),
];

/** An egg on a bird's legs, with one eye, and whatever it carries on top. */
const pod = (...load: Part[]): Silhouette => ({
  parts: [
    ...load,
    ...POD_LEGS,
    pair("shade", "19,-14 29,-12 29,0 18,2"),
    middle("armour", "8,-33 18,-26 23,-13 20,1 10,10"),
    middle("team", "20,-4 19,2 10,10"),
    pair("frame", "4,4 8,4 8,19 5,19"),
    middle("frame", "5,-25 10,-20 10,-13 5,-8"),
    middle("glow", "3,-22 6,-17 3,-11"),
  ],
});

const glaug: Silhouette = {
  parts: [
    one("frame", "-3,-44 3,-44 3,-24 -3,-24"),
    one("frame", "0,-48 46,-53 46,-49 0,-41"),
    one("team", "-14,-50 10,-51 12,-39 -12,-37"),
    ...POD_LEGS,
    pair("shade", "14,-28 32,-30 36,-16 18,-10"),
    pair("frame", "30,-24 37,-26 45,-6 38,-3"),
    pair("frame", "42,12 47,12 48,32 44,32"),
    pair("team", "36,-8 49,-10 52,15 38,16"),
    middle("armour", "9,-34 20,-24 19,-8 9,8 0,16"),
    middle("team", "7,-31 13,-23 0,-18"),
    middle("frame", "5,-15 9,-9 5,0"),
    middle("glow", "3,-12 5,-8 3,-3"),
  ],
};

export const walkers = {
  tomahawk,
  phalanx,
  defender,
  glaug,
  regult: pod(pair("frame", "8,-28 17,-52 21,-51 14,-26")),
  "quel-regult": pod(
    middle("frame", "3,-42 3,-30"),
    middle("team", "16,-52 36,-46 16,-39"),
    pair("glow", "27,-12 46,-24 29,-5"),
  ),
  "gluuhaug-regult": pod(
    middle("frame", "12,-40 5,-30"),
    pair("team", "13,-52 29,-52 35,-43 29,-32 13,-32 7,-43"),
    pair("frame", "16,-47 26,-47 26,-38 16,-38"),
  ),
  "serauhaug-regult": pod(
    middle("frame", "34,-30 34,-24"),
    pair("team", "11,-44 16,-56 21,-44 21,-22 11,-22"),
    pair("team", "26,-42 31,-54 36,-42 36,-18 26,-18"),
  ),
};
