import type { Plugin } from "../plugin";
import { Squadrons } from "./Squadrons";
import { valkyries } from "./valkyries";
import { walkers } from "./walkers";
import "./robotech.css";

export default {
  theme: {
    "--accent": "#5ff2c0",
    "--glow": "#8dffd9",
    "--panel": "#14122b",
    "--raised": "#211e42",
    "--edge": "#383366",
    "--void": "#0a0918",
    "--muted": "#b6b2d9",
    "--rim": "#7a74b0",
  },
  silhouettes: { ...valkyries, ...walkers },
  panels: [{ title: "Squadrons", Panel: Squadrons }],
} satisfies Plugin;
