/** Returns an option's value as it is typed in a field. */
export function optionText(value: unknown): string {
  if (Array.isArray(value)) return value.map(optionText).join(", ");
  return typeof value === "number" || typeof value === "string" ? String(value) : "";
}
