/** Returns the point `share` of the way clockwise round a rounded rectangle, from top centre. */
export function alongRing(
  share: number,
  width: number,
  height: number,
  radius: number,
): [number, number] {
  const [flatX, flatY] = [width / 2 - radius, height / 2 - radius];
  const arc = (Math.PI / 2) * radius;
  const quarter = flatX + arc + flatY;
  const travelled = 4 * (share - Math.floor(share));
  const quadrant = Math.floor(travelled);
  // Each quarter mirrors the first, and every second quarter is traced backwards.
  const distance = quarter * (quadrant % 2 ? quadrant + 1 - travelled : travelled - quadrant);
  const angle = Math.min(Math.max(distance - flatX, 0), arc) / radius;
  const x = Math.min(distance, flatX) + radius * Math.sin(angle);
  const y = flatY + radius * Math.cos(angle) - Math.max(0, distance - flatX - arc);
  return [width / 2 + (quadrant < 2 ? x : -x), height / 2 + (quadrant % 3 ? y : -y)];
}
