export function DailyCard() {
  return null;
}
