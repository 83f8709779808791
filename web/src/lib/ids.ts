/** Returns a random id of lower-case letters and digits, with 64 random bits in each part. */
export function newId(parts = 1): string {
  const numbers = crypto.getRandomValues(new Uint32Array(2 * parts));
  return Array.from(numbers, (number) => number.toString(36).padStart(7, "0")).join("");
}
