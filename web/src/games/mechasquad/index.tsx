import type { PlayProps, Plugin } from "../plugin";
import { Beast, Mecha, paintOf } from "./art";
import { CityMap } from "./CityMap";
import { Lookups } from "./Lookups";
import { pageOf } from "./page";
import { usePencil } from "./pencil";
import { Question } from "./Question";
import { Squad } from "./Squad";
import { Track } from "./Track";
import { Tray } from "./Tray";
import "./sheet.css";
import "./map.css";
import "./dice.css";

function Stage(play: PlayProps) {
  const page = pageOf(play.view);
  const pencil = usePencil(play);
  return (
    <div className="sq-sheet">
      <Track page={page} />
      <CityMap city={page.city} pencil={pencil} />
      <Squad play={play} pencil={pencil} />
      <Tray turn={page.turn} pencil={pencil} />
    </div>
  );
}

function Picture({ view }: Pick<PlayProps, "view">) {
  const { city, pilots } = pageOf(view);
  return (
    <div className="sq-picture" style={paintOf(0)}>
      <Beast fallen={false} />
      <CityMap city={city} />
      <Mecha parts={pilots[0]?.parts ?? []} />
    </div>
  );
}

export default {
  theme: {
    "--accent": "#ff9fb0",
    "--panel": "#22141f",
    "--raised": "#34202f",
    "--edge": "#503348",
    "--void": "#150b13",
    "--muted": "#cfb3c5",
    "--rim": "#99708c",
  },
  panels: [{ title: "Tables", Panel: Lookups }],
  keys: [
    ["Arrows", "Pencil in a choice"],
    ["Enter", "Ink it, or take the default"],
    ["1 to 8", "Hold a die, or pick it for an ability"],
    ["R F", "Turn and flip the monster’s figure"],
    ["A", "Pick an ability, or the next one"],
  ],
  Stage,
  Question,
  Picture,
} satisfies Plugin;
