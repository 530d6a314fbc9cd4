import type { Plugin } from "../plugin";

export default {
  theme: { "--accent": "#ffcb57", "--glow": "#8dffd9" },
} satisfies Plugin;
