// For each face, the cells of a three-by-three grid that hold a pip.
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function Die({ face }: { face: number }) {
  return (
    <svg class="die" viewBox="0 0 40 40" aria-hidden="true">
      <rect x="1" y="1" width="38" height="38" rx="8" fill="#fffaf0" stroke="#8a6a45" />
      {[...(PIPS[face - 1] ?? "")].map(Number).map((cell) => (
        <circle
          cx={10.5 + 9.5 * (cell % 3)}
          cy={10.5 + 9.5 * Math.floor(cell / 3)}
          r="3.6"
          fill="#2e2118"
        />
      ))}
    </svg>
  );
}
