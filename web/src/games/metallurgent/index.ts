import type { Plugin } from "../plugin";
import { SortiePanel } from "./SortiePanel";
import { silhouettes } from "./silhouettes";
import "./metallurgent.css";

export default {
  theme: { "--accent": "#ffb04d" },
  silhouettes,
  panels: [{ title: "Sortie", Panel: SortiePanel }],
} satisfies Plugin;
