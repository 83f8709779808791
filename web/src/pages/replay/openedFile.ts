// Keeps an opened record file in the tab's history state, so that it survives a reload, Back and
// Forward.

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
    // The file is too large for this browser's history. It still plays, but a reload forgets it.
  }
}
