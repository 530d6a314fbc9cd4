import { lazy } from "react";
import type { Plugin } from "../plugin";
import { ownOf } from "./own";
import { SortiePanel } from "./SortiePanel";
import { silhouettes } from "./silhouettes";
import "./metallurgent.css";

const BETWEEN_SORTIES: Plugin = {
  panels: [],
  Stage: lazy(() => import("./depot/Depot")),
  Question: lazy(() => import("./depot/Reminders")),
};

export default {
  theme: {
    "--accent": "#ffa94d",
    "--panel": "#0f1c1b",
    "--raised": "#182b29",
    "--edge": "#294440",
    "--void": "#071110",
    "--muted": "#a3bfb8",
    "--rim": "#5c837b",
    "--shading": "0.12",
  },
  silhouettes,
  panels: [{ title: "Sortie", Panel: SortiePanel }],
  during: (view) => (ownOf(view).depot ? BETWEEN_SORTIES : undefined),
} satisfies Plugin;
