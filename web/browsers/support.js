// What MDN's compatibility data says of the oldest browsers.

import { createRequire } from "node:module";
import { FLOOR } from "./floor.js";

/** @type {import("@mdn/browser-compat-data").CompatData} */
export const features = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { ...FLOOR, chrome_android: FLOOR.chrome, safari_ios: FLOOR.safari };

/**
 * The oldest browsers that lack a feature. One that the data does not know lacks nowhere.
 * @param {import("@mdn/browser-compat-data").Identifier | undefined} feature
 * @param {string[]} prefixes those with which it is also written, such as "-webkit-"
 */
export function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const has = ([browser, oldest]) =>
    [support[browser]]
      .flat()
      .some(
        ({ version_added, prefix, flags, alternative_name }) =>
          isUpTo(version_added, oldest) &&
          !flags &&
          !alternative_name &&
          (!prefix || prefixes.includes(prefix)),
      );
  return Object.entries(OLDEST)
    .filter((browser) => !has(browser))
    .map((browser) => browser.join(" "));
}

function isUpTo(version, oldest) {
  const number = String(version).replace("≤", "");
  return /^\d/.test(number) && number.localeCompare(oldest, "en", { numeric: true }) <= 0;
}
