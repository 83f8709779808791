import { useState } from "preact/hooks";
import { FileButton } from "../app/FileButton";
import { Problem } from "../app/Notices";
import { useTitle } from "../app/useTitle";
import { words } from "../lobby/words";
import { defineTexts } from "../shared/texts";

const t = defineTexts({
  en: {
    title: "Replay a game",
    help: "A record is the small file that you can download at the end of any game. Drop one here to step through it.",
    choose: "Choose a record file",
    opening: "Opening…",
  },
  fr: {
    title: "Revoir une partie",
    help: "À la fin de chaque partie, vous pouvez la télécharger dans un petit fichier. Déposez-en un ici pour la revoir coup par coup.",
    choose: "Choisir un fichier",
    opening: "Ouverture…",
  },
});

interface OpenRecordProps {
  file: File | undefined;
  error: Error | undefined;
  onFile: (file: File) => void;
}

export function OpenRecord({ file, error, onFile }: OpenRecordProps) {
  const [isOver, setOver] = useState(false);
  useTitle(t.title);
  const drag = (event: DragEvent) => {
    event.preventDefault();
    setOver(event.type === "dragover");
    const dropped = event.type === "drop" && event.dataTransfer?.files[0];
    if (dropped) onFile(dropped);
  };
  return (
    <div
      class={isOver ? "notice open-record over" : "notice open-record"}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <h1>{t.title}</h1>
      <p class="soft">{t.help}</p>
      <FileButton label={t.choose} look="primary" onFile={onFile} />
      {file && !error && <p role="status">{t.opening}</p>}
      <Problem>{file && error && words.fact(file.name, error.message)}</Problem>
    </div>
  );
}
