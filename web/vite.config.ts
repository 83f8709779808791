import { defineConfig } from "vite";
import { TARGETS } from "./browsers/floor.js";
import { catalogs } from "./catalogs.js";
import { tableChunks } from "./chunks.js";
import { serviceWorker } from "./worker/plugin.js";

export default defineConfig({
  // Relative addresses follow the <base> that the server writes, so any path prefix works.
  base: "./",
  plugins: [catalogs(), serviceWorker()],
  // The catalogs lie outside this folder, with the server's.
  server: { fs: { allow: [".."] } },
  build: {
    target: TARGETS,
    outDir: "../src/chiche/server/client",
    emptyOutDir: true,
    // The content security policy allows files, not data: addresses.
    assetsInlineLimit: 0,
    // three.js is one large chunk, loaded only for towers.
    chunkSizeWarningLimit: 900,
    reportCompressedSize: false,
    rollupOptions: { output: { manualChunks: tableChunks() } },
  },
});
