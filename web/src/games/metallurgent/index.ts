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
  theme: { "--accent": "#ffb04d", "--cell-label": "9px", "--shading": "0.16" },
  silhouettes,
  panels: [{ title: "Sortie", Panel: SortiePanel }],
  during: (view) => (ownOf(view).depot ? BETWEEN_SORTIES : undefined),
} satisfies Plugin;
