export function keepInstalled(): void {}
