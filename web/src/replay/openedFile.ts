// A record file is kept in the tab's history, so that it outlasts a reload, Back and Forward.

interface Kept {
  record?: { name: string; bytes: ArrayBuffer };
}

export function keptFile(): File | undefined {
  const record = (history.state as Kept | null)?.record;
  return record && new File([record.bytes], record.name);
}

export async function keepFile(file: File): Promise<void> {
  const kept: Kept = { record: { name: file.name, bytes: await file.arrayBuffer() } };
  try {
    history.replaceState(kept, "");
  } catch {
    // Too large for this browser's history. It can still be watched, and opened again.
  }
}
