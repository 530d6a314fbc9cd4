import { defineConfig } from "vite";

export default defineConfig({
  esbuild: { jsx: "automatic" },
  build: { outDir: "../src/mechtable/server/client", emptyOutDir: true },
  // The server refuses a request whose Origin and Host differ, so the proxy keeps the Host.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8642", changeOrigin: false } } },
});
