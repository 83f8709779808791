import { expect, test, vi } from "vitest";
import { discard, keep, MOST_CHARACTERS, MOST_VARIANTS, myVariants } from "./kept";

function storageWith(text: string): void {
  vi.stubGlobal("localStorage", {
    getItem: () => text,
    setItem: (_: string, next: string) => (text = next),
  });
}

test.each([
  "{",
  "null",
  '{"variants": [null, 7, {"id": "a", "at": 1}]}',
  '{"variants": [{"id": "a", "at": 1, "variant": {"game": "market", "name": {}}}]}',
])("damaged storage (%s) is as good as none", (text) => {
  storageWith(text);
  expect(myVariants()).toEqual([]);
  expect(keep("b", { game: "market" })).toBe("kept");
  expect(myVariants().map(({ id }) => id)).toEqual(["b"]);
});

test("at the limit nothing is dropped, and what is kept can still be changed", () => {
  storageWith("");
  for (let count = 0; count < MOST_VARIANTS; count++) keep(`v${count}`, { game: "market" });
  expect(keep("more", { game: "market" })).toBe("full");
  expect(keep("v0", { game: "market", about: "x".repeat(MOST_CHARACTERS) })).toBe("full");
  expect(keep("v0", { game: "market", name: "First" })).toBe("kept");
  expect(myVariants()).toHaveLength(MOST_VARIANTS);
  expect(myVariants()[0]!.variant.name).toBe("First");
  discard("v7");
  expect(keep("more", { game: "market" })).toBe("kept");
});
