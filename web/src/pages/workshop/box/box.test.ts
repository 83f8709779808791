import { expect, test } from "vitest";
import { added, copied, corrected, emptyBox, listed, putBack, recoloured, takenOut } from "./box";

const STANDARD = ["w01", "w02", "r01", "g01"];
const BALL = { shape: "ball", size: [20] };

test("a standard piece that is taken out stays in sight, to be put back", () => {
  const { box } = takenOut({}, STANDARD, "w02");
  expect(box).toEqual({ w02: false });
  expect(listed(box, STANDARD)).toEqual(STANDARD);
  expect(putBack(box, "w02").box).toEqual({});
  expect(takenOut({ w03: BALL }, STANDARD, "w03").box).toEqual({});
});

test("a copy gets a free id of its colour, never that of a piece taken out", () => {
  expect(copied({ w02: false }, STANDARD, "w01").box).toEqual({ w02: false, w03: { like: "w01" } });
  expect(copied({ r01: BALL }, STANDARD, "r01").box).toEqual({ r01: BALL, r02: BALL });
});

test("a piece that changes colour and changes back leaves the standard box", () => {
  const red = recoloured({}, STANDARD, "w02", "red");
  expect(red).toEqual({ box: { w02: false, r02: { like: "w02" } }, id: "r02" });
  expect(listed(red.box, STANDARD)).toEqual(["w01", "r01", "g01", "r02"]);
  const green = recoloured(red.box, STANDARD, "r02", "green");
  expect(recoloured(green.box, STANDARD, "g02", "white")).toEqual({ box: {}, id: "w02" });
});

test("a corrected piece keeps its id, unless its colour changes", () => {
  const larger = { ...BALL, size: [25] };
  expect(corrected({ w03: BALL }, STANDARD, "w03", "white", larger).box).toEqual({ w03: larger });
  expect(corrected({ w03: BALL }, STANDARD, "w03", "red", larger).box).toEqual({ r02: larger });
  expect(corrected({}, STANDARD, "w01", "white", BALL).box).toEqual({ w01: BALL });
  expect(corrected({}, STANDARD, "w01", "white", { like: "w01" }).box).toEqual({});
});

test("an emptied box has room for as many pieces as there are ids", () => {
  let box = emptyBox(STANDARD);
  for (let count = 0; count < 99; count++) box = added(box, STANDARD, "white", BALL).box;
  expect(Object.keys(box).filter((id) => /^w\d\d$/.test(id) && box[id])).toHaveLength(99);
});
