// Helps people choose a game: which ones suit their number, for how long, and which to try first.

import type { GameInfo } from "../protocol";

/** Returns the number of seats at which `people` would play: theirs, or the nearest allowed. */
export function seatsFor(counts: number[], people: number): number {
  return counts.findLast((count) => count <= people) ?? counts[0]!;
}

/** Returns whether a game seats exactly this many. Any game suits one person, who can add bots. */
export function suits(game: GameInfo, people: number): boolean {
  return people <= 1 || game.players.includes(people);
}

/** Returns a game's usual length for this many people, if it has been measured. */
export function minutesFor(game: GameInfo, people: number): number | undefined {
  return game.minutes?.[people <= 1 ? game.usual_players : seatsFor(game.players, people)];
}

/**
 * Returns the games that suit `people`, with the suggestion first. That is the least `played`,
 * then the one made for the nearest number of players, and then the shortest.
 */
export function gamesFor(games: GameInfo[], people: number, played: string[]): GameInfo[] {
  const suitable = games.filter((game) => suits(game, people));
  const plays = ({ id }: GameInfo) => played.filter((each) => each === id).length;
  const misfit = (game: GameInfo) => (people <= 1 ? 0 : Math.abs(game.usual_players - people));
  // A game of unknown length is a plug-in, of which nothing is known that could recommend it.
  const [suggested] = suitable
    .filter((game) => minutesFor(game, people) && game.usual_players > 1)
    .sort(
      (one, other) =>
        plays(one) - plays(other) ||
        misfit(one) - misfit(other) ||
        minutesFor(one, people)! - minutesFor(other, people)!,
    );
  return suggested ? [suggested, ...suitable.filter((game) => game !== suggested)] : suitable;
}
