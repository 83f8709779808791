export function NoticesSwitch() {
  return null;
}
