import { useEffect, useState } from "preact/hooks";
import { Pending } from "../../ui/Notices";
import { Site } from "../../ui/Site";
import { useLoaded } from "../../lib/useLoaded";
import type { Replay } from "../../protocol";
import { api } from "../../lib/api";
import { language } from "../../lib/language";
import { keepFile, keptFile } from "./openedFile";
import { OpenRecord } from "./OpenRecord";
import { Viewer } from "./Viewer";
import "./replay.css";
import "./review.css";

/** Shows the replay of the table `id`. Without an id, it lets the player open a record file. */
export function ReplayPage({ id }: { id: string | undefined }) {
  const [file, setFile] = useState(keptFile);
  useEffect(() => {
    const restore = () => setFile(keptFile());
    addEventListener("popstate", restore);
    return () => removeEventListener("popstate", restore);
  }, []);
  const { value: replay, error } = useLoaded(async () => {
    if (id) return api<Replay>(`tables/${id}/replay`);
    if (!file) return undefined;
    const opened = await api<Replay>("replays", file);
    await keepFile(file);
    return opened;
  }, [file, language.value]);

  if (replay && (id || file)) {
    return <Viewer replay={replay} file={file} onClose={() => setFile(undefined)} />;
  }
  if (id && !error) return <Pending />;
  return (
    <Site>
      {id ? <Pending error={error} /> : <OpenRecord file={file} error={error} onFile={setFile} />}
    </Site>
  );
}
