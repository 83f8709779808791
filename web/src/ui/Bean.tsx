/** Draws a bean, which screen readers skip. Its size is `size` pixels, or CSS `--size`. */
export function Bean({ size }: { size?: number }) {
  return (
    <svg class="bean" viewBox="0 0 32 32" aria-hidden="true" style={{ width: size, height: size }}>
      <BeanShape />
    </svg>
  );
}

/** Draws a bean in a 32 by 32 area, for use inside a larger SVG. */
export function BeanShape({ fill = "#b5602f" }: { fill?: string }) {
  return (
    <>
      <path
        d="M18 5c5-3 11 1 10 8-1 8-8 14-16 15-7 0-10-6-7-10 2-3 6-3 8-5s2-6 5-8z"
        fill={fill}
        stroke="#5e2a10"
        stroke-width="1.2"
      />
      <path d="M26 14c-2 7-8 11-15 12 6-3 12-7 15-12z" fill="#7d3816" />
      <path
        d="M19 9c2-2 4-1 5 0M8 20l3-2"
        stroke="#f3c79c"
        stroke-width="2"
        stroke-linecap="round"
        fill="none"
      />
    </>
  );
}
