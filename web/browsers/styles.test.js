// A browser drops a declaration that it does not know, in silence, and a whole rule for a selector.

import { readdirSync, readFileSync } from "node:fs";
import { URL } from "node:url";
import postcss from "postcss";
import { transformWithEsbuild } from "vite";
import { expect, test } from "vitest";
import { TARGETS } from "./floor.js";
import { features, lacking } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = features.css;
/** Refinements that nobody misses where they are dropped. */
const OPTIONAL = /^(-webkit-|scrollbar-|accent-color|cursor|@page)/;
/** Forms of a value that the data does not name by a keyword. */
const FORMS = [
  ["text-decoration", /\s/, "includes_thickness"],
  ["content", / \/ /, "alt_text"],
];
const FUNCTIONS = { ...types, ...types.color, ...types.image, ...types.gradient };

/** What the oldest browsers would drop of a style sheet, once the build has added its prefixes. */
async function dropped(source) {
  const { code } = await transformWithEsbuild(source, "a.css", { loader: "css", target: TARGETS });
  const faults = [];
  const check = (text, feature, prefixes) => {
    const browsers = lacking(feature, prefixes);
    if (browsers.length) faults.push(`${text} in ${browsers.join(", ")}`);
  };
  postcss.parse(code).walk((node) => {
    if (node.type === "atrule" && !OPTIONAL.test(`@${node.name}`))
      check(`@${node.name}`, atRules[node.name]);
    if (node.type === "rule") {
      for (const [text, name] of node.selector.matchAll(/::?(\w[\w-]*)/g))
        check(text, selectors[name]);
    }
    if (node.type !== "decl" || OPTIONAL.test(node.prop)) return;
    const { prop, value, parent } = node;
    const hasFallback = node.prev()?.prop === prop;
    if (hasFallback) return;
    const prefixes = parent.some((other) => other.prop === `-webkit-${prop}`) ? ["-webkit-"] : [];
    const property = properties[prop];
    check(prop, property, prefixes);
    for (const [text, name, bracket] of value.matchAll(/(?<![\w-])([a-z][\w-]*)(\()?/g)) {
      check(`${prop}: ${text}`, bracket ? FUNCTIONS[name] : property?.[name], prefixes);
    }
    for (const [name, form, feature] of FORMS) {
      if (prop === name && form.test(value)) check(`${prop}: ${value}`, property[feature]);
    }
  });
  return faults;
}

test("the oldest browsers understand every style sheet", async () => {
  const root = new URL("../src/", import.meta.url);
  const files = readdirSync(root, { recursive: true }).filter((file) => file.endsWith(".css"));
  const faults = [];
  for (const file of files) {
    const source = readFileSync(new URL(file, root), "utf8");
    faults.push(...(await dropped(source)).map((fault) => `${file}: ${fault}`));
  }
  expect(files).not.toEqual([]);
  expect(faults).toEqual([]);
}, 60_000);

test.each([
  "a { text-decoration: underline 2px red }",
  'a { content: "1" / "" }',
  "a { text-wrap: balance }",
  "a { color: light-dark(red, blue) }",
  "a:popover-open { top: 0 }",
  "@starting-style { a { top: 0 } }",
])("they would drop %s", async (source) => {
  expect(await dropped(source)).not.toEqual([]);
});
