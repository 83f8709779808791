import { Icon } from "./Icon";

interface FileButtonProps {
  label: string;
  accept?: string;
  look?: string;
  onFile: (file: File) => void;
}

export function FileButton({ label, accept, look = "", onFile }: FileButtonProps) {
  return (
    <label class={`button ${look}`}>
      <Icon name="file" />
      {label}
      <input
        class="visually-hidden"
        type="file"
        accept={accept}
        onChange={({ currentTarget: field }) => {
          if (field.files?.[0]) onFile(field.files[0]);
          // Clearing the field lets the player choose the same file again after correcting it.
          field.value = "";
        }}
      />
    </label>
  );
}
