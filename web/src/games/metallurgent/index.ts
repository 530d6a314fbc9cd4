import type { Plugin } from "../plugin";
import { SortiePanel } from "./SortiePanel";
import { silhouettes } from "./silhouettes";
import "./metallurgent.css";

export default {
  theme: { "--accent": "#ffb04d", "--cell-label": "9px", "--shading": "0.16" },
  silhouettes,
  panels: [{ title: "Sortie", Panel: SortiePanel }],
} satisfies Plugin;
