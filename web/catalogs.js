// Makes each Fluent catalog of the page a module. `import t from "texts:lobby"` holds
// locales/*/web/lobby.ftl in every language, and so is fetched with the first code that uses it.
// Run as a script, this writes the modules' types, which are read from the English files.
import { parse, Visitor } from "@fluent/syntax";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import process from "node:process";
import { fileURLToPath, URL } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const LOCALES = here("../src/chiche/locales");
const PREFIX = "texts:";

/** @returns {import("vite").Plugin} */
export function catalogs() {
  return {
    name: "catalogs",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return null;
      const name = id.slice(PREFIX.length + 1);
      const sources = {};
      for (const language of readdirSync(LOCALES)) {
        const file = join(LOCALES, language, "web", `${name}.ftl`);
        if (language !== "en" && !existsSync(file)) continue;
        this.addWatchFile(file);
        sources[language] = readFileSync(file, "utf8").replace(/^\ufeff|^#.*\n/gm, "");
      }
      return `import { catalog } from "/src/lib/texts";
        export default catalog(${JSON.stringify(sources)});`;
    },
  };
}

/** The variables of a message, those of the messages that it quotes included. */
function variablesOf(message, messages) {
  const found = new Set();
  const visitor = new Visitor();
  visitor.visitVariableReference = ({ id }) => found.add(id.name);
  visitor.visitMessageReference = ({ id }) => visitor.visit(messages.get(id.name));
  visitor.visit(message);
  return [...found];
}

function declaration(file) {
  const { body } = parse(readFileSync(file, "utf8"));
  const messages = new Map(
    body.filter(({ type }) => type === "Message").map((message) => [message.id.name, message]),
  );
  const lines = [...messages].map(([id, message]) => {
    const names = variablesOf(message, messages).map((name) => `"${name}"`);
    return `    "${id}": ${names.join(" | ") || "never"};\n`;
  });
  return `declare module "${PREFIX}${basename(file, ".ftl")}" {
  const t: import("./lib/texts").Catalog<{\n${lines.join("")}  }>;
  export default t;
}\n`;
}

if (basename(process.argv[1] ?? "") === "catalogs.js") {
  const english = join(LOCALES, "en", "web");
  const files = readdirSync(english).filter((name) => name.endsWith(".ftl"));
  const declarations = files.map((name) => declaration(join(english, name)));
  writeFileSync(here("src/catalogs.d.ts"), declarations.join(""));
}
