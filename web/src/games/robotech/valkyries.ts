import { middle, one, type Part, pair, type Silhouette } from "../../art/parts";

/** Each variant is told by its head lasers, or by its radar dish. */
const CRESTS: Record<string, Part[]> = {
  "": [middle("frame", "1.5,-54 2,-38")],
  "-j": [pair("team", "9,-54 12,-53 9,-33 6,-34")],
  "-s": [pair("team", "6,-55 9,-55 8,-35 5,-35"), pair("team", "15,-52 18,-50 10,-32 7,-34")],
  "-e": [middle("frame", "2,-46 2,-36"), middle("team", "14,-54 28,-49 14,-44")],
};

const battloid = (crest: Part[]): Silhouette => ({
  parts: [
    pair("shade", "10,-26 20,-26 25,14 18,20"),
    ...crest,
    pair("frame", "4,2 13,2 17,20 8,22"),
    pair("armour", "7,17 19,15 26,39 11,41"),
    pair("team", "19,18 29,24 27,36 24,35"),
    pair("frame", "9,48 13,38 25,37 31,48"),
    pair("frame", "21,-17 29,-17 32,0 24,1"),
    pair("armour", "23,-4 33,-5 35,13 26,14"),
    pair("team", "17,-30 32,-28 33,-15 20,-15"),
    middle("armour", "12,-30 20,-24 15,-8 7,-3 5,10 0,20"),
    pair("team", "9,-29 14,-27 4,-10 0,-13"),
    middle("armour", "5,-42 8,-36 5,-28"),
    middle("glow", "5,-38 4,-33"),
    one("frame", "-37,-16 -31,-16 -28,32 -34,32"),
  ],
});

const guardian = (crest: Part[]): Silhouette => ({
  parts: [
    pair("shade", "9,-20 15,-42 21,-42 18,-18"),
    ...crest.map((part) => ({ ...part, paint: part.paint === "frame" ? "shade" : part.paint })),
    pair("armour", "10,-26 54,-24 52,-15 12,-9"),
    pair("team", "40,-25 54,-24 52,-15 40,-13"),
    pair("frame", "9,-12 20,-12 31,10 21,14"),
    pair("armour", "20,8 33,6 27,35 14,34"),
    pair("glow", "16,40 25,40 20,53"),
    pair("team", "8,44 14,32 27,33 34,44 20,39"),
    pair("frame", "29,-13 36,-14 42,8 35,9"),
    one("shade", "-45,0 -37,-2 -33,27 -39,28"),
    middle("armour", "7,-35 14,-24 11,-4 5,14 0,25"),
    middle("glow", "3,-23 5,-13 0,-3"),
    middle("team", "6,8 0,25"),
  ],
});

const fighter = (markings: Part[]): Silhouette => ({
  fromAbove: true,
  parts: [
    pair("glow", "6,38 15,38 10,56"),
    pair("armour", "12,-4 52,17 50,26 14,17"),
    pair("team", "40,11 52,17 50,26 38,23"),
    pair("frame", "5,-10 16,-8 17,41 4,41"),
    middle("armour", "0,-54 6,-34 7,-14 18,2 15,22 4,32"),
    pair("team", "11,20 24,38 23,46 11,36"),
    middle("glow", "0,-38 3.5,-30 3,-18"),
    ...markings,
  ],
});

const MARKINGS: Record<string, Part[]> = {
  "-j": [middle("team", "0,-6 9,8 0,2")],
  "-s": [middle("team", "0,-10 10,4 0,-2"), middle("team", "0,2 10,16 0,10")],
  "-e": [middle("team", "7,-8 16,0 16,11 7,19"), middle("frame", "3,2 3,9")],
};

export const valkyries = Object.fromEntries(
  Object.entries(CRESTS).flatMap(([variant, crest]) => [
    [`battloid${variant}`, battloid(crest)],
    [`guardian${variant}`, guardian(variant ? crest : [])],
    [`fighter${variant}`, fighter(MARKINGS[variant] ?? [])],
  ]),
);
