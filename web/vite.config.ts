import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses follow the <base> that the server writes, so any path prefix works.
  base: "./",
  build: {
    outDir: "../src/chiche/server/client",
    emptyOutDir: true,
    // The content security policy allows files, not data: addresses.
    assetsInlineLimit: 0,
    // three.js is one large chunk, loaded only for towers.
    chunkSizeWarningLimit: 900,
    reportCompressedSize: false,
  },
});
