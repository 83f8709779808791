import { expect, test, vi } from "vitest";
import { forget, myTables, remember, tokensAt } from "./memory";

function storageWith(text: string): void {
  vi.stubGlobal("localStorage", {
    getItem: () => text,
    setItem: (_: string, next: string) => (text = next),
  });
}

test.each(["{", "null", "7", '{"tables": 7}', '{"tables": [null, 7, {"id": "a"}]}'])(
  "damaged storage (%s) is as good as none",
  (text) => {
    storageWith(text);
    expect(myTables()).toEqual([]);
    remember("a", ["one"]);
    expect(tokensAt("a")).toEqual(["one"]);
  },
);

test("a damaged summary does not cost the seat", () => {
  storageWith(
    '{"format": 1, "tables": [{"id": "a", "tokens": ["one"], "at": 1, "summary": null}]}',
  );
  expect(myTables()).toEqual([{ id: "a", tokens: ["one"], at: 1 }]);
});

test("seats add up, the last table comes first, and one can be forgotten", () => {
  storageWith("");
  remember("a", ["one"]);
  remember("b", ["two"]);
  remember("a", ["three", "one"]);
  expect(myTables().map((table) => table.tokens)).toEqual([["one", "three"], ["two"]]);
  forget("a");
  expect(myTables().map((table) => table.id)).toEqual(["b"]);
});
