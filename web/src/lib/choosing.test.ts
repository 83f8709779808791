import { expect, test } from "vitest";
import type { GameInfo } from "../protocol";
import { gamesFor, minutesFor, seatsFor } from "./choosing";

function game(id: string, usual: number, minutes: Record<number, number>): GameInfo {
  const players = Object.keys(minutes).map(Number);
  return { id, usual_players: usual, players, minutes } as GameInfo;
}

const LONG = game("long", 3, { 2: 30, 3: 40, 4: 50 });
const GAMES = [LONG, game("duel", 2, { 2: 35 }), game("short", 3, { 3: 10, 4: 15 })];
const ids = (people: number, played: string[] = []) =>
  gamesFor(GAMES, people, played).map(({ id }) => id);

test("only the games for this many people are listed, and all of them for one person", () => {
  expect([ids(2), ids(4), ids(5)]).toEqual([["duel", "long"], ["short", "long"], []]);
  expect(ids(1)).toEqual(["short", "long", "duel"]);
});

test("a game that has been played is not suggested again before the others", () => {
  expect(ids(3, ["short"])[0]).toBe("long");
  expect(ids(3, ["short", "long"])[0]).toBe("short");
});

test("seats and minutes are those of the nearest number that a game allows", () => {
  expect([1, 4, 5, 9].map((people) => seatsFor([4, 6], people))).toEqual([4, 4, 4, 6]);
  expect([1, 2, 9].map((people) => minutesFor(LONG, people))).toEqual([40, 30, 50]);
});
