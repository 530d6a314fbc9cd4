import type { Plugin } from "../plugin";
import { silhouettes } from "./mechs";
import { Criticals, Deck } from "./Tables";
import "./mekatac.css";

export default {
  theme: {
    "--accent": "#ffc21a",
    "--glow": "#ffe066",
    "--panel": "#171613",
    "--raised": "#26241e",
    "--edge": "#403c30",
    "--void": "#0d0c0a",
    "--muted": "#bdb7a6",
    "--rim": "#847d69",
  },
  silhouettes,
  panels: [
    { title: "Deck", Panel: Deck },
    { title: "Crits", Panel: Criticals },
  ],
} satisfies Plugin;
