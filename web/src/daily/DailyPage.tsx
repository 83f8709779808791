export function DailyPage() {
  return null;
}
