import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllGlobals());

test.each(["", ".", ").", ",", "!", "%C2%A0%C2%BB", "%E2%80%A6", "%22", "**"])(
  "a value in a link does not include the %j that followed it in a chat",
  async (ending) => {
    vi.stubGlobal("document", { baseURI: "https://club.example/" });
    for (const value of ["12", "eJw-_1", "one,two"]) {
      vi.stubGlobal("location", new URL(`https://club.example/variant#v=${value}${ending}`));
      const { fragmentValue } = await import("./router");
      expect([fragmentValue("v"), fragmentValue("other")]).toEqual([value, null]);
    }
  },
);
