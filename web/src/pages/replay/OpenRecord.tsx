import { useState } from "preact/hooks";
import lobbyText from "texts:lobby";
import t from "texts:replay";
import { FileButton } from "../../ui/FileButton";
import { Problem } from "../../ui/Notices";
import { useTitle } from "../../lib/useTitle";

interface OpenRecordProps {
  file: File | undefined;
  error: Error | undefined;
  onFile: (file: File) => void;
}

export function OpenRecord({ file, error, onFile }: OpenRecordProps) {
  const [isOver, setOver] = useState(false);
  useTitle(t("open-title"));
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
      <h1>{t("open-title")}</h1>
      <p class="soft">{t("open-help")}</p>
      <FileButton label={t("open-choose")} look="primary" onFile={onFile} />
      {file && !error && <p role="status">{t("open-opening")}</p>}
      <Problem>
        {file && error && lobbyText("fact", { name: file.name, value: error.message })}
      </Problem>
    </div>
  );
}
