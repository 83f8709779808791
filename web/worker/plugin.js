// Builds the service worker as one plain script. Its name never changes, and its folder is its scope.
import { readFileSync } from "node:fs";
import { URL } from "node:url";
import { transformWithEsbuild } from "vite";
import { TARGETS } from "../browsers/floor.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** @returns {import("vite").Plugin} */
export function serviceWorker() {
  return {
    name: "service-worker",
    async generateBundle() {
      const page = read("offline.html").replace("{{ logo }}", read("../src/ui/logo.svg"));
      const { code } = await transformWithEsbuild(read("sw.ts"), "sw.ts", {
        define: { OFFLINE_PAGE: JSON.stringify(page) },
        format: "iife",
        minify: true,
        target: TARGETS,
      });
      this.emitFile({ type: "asset", fileName: "sw.js", source: code });
    },
  };
}
