import { expect, test } from "vitest";
import { randomFrom } from "./noise";
import { overlap, separate } from "./separate";

const tag = (left: number, top: number) => ({ left, top, width: 56, height: 28 });

test("tags that are clear of each other stay where they are", () => {
  const tags = [tag(10, 100), tag(80, 110), tag(10, 140)];
  expect(separate(tags, 390)).toEqual(tags);
});

test("a tag takes the shortest way out from under another", () => {
  expect(separate([tag(100, 100), tag(150, 100)], 390)[1]).toEqual(tag(158, 100));
});

test("any crowd of tags ends apart, in the picture, and no lower", () => {
  const random = randomFrom("tags");
  for (let round = 0; round < 15; round++) {
    const tags = Array.from({ length: 12 }, () => tag(220 * random() - 20, 200 + 40 * random()));
    const placed = separate(tags, 200);
    for (const one of placed) {
      expect(placed.filter((other) => overlap(one, other))).toEqual([one]);
      expect(one.left >= 0 && one.left <= 200 - 56 && one.top <= 240).toBe(true);
    }
  }
});
