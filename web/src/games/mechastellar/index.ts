import type { Plugin } from "../plugin";

export default {
  theme: {
    "--accent": "#ffd76e",
    "--glow": "#8dffd9",
    "--panel": "#0e1930",
    "--raised": "#172747",
    "--edge": "#283d66",
    "--void": "#070d1c",
    "--muted": "#a8b9d9",
    "--rim": "#6079ab",
  },
} satisfies Plugin;
