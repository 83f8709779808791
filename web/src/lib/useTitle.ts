import { useEffect } from "preact/hooks";
import { isolated } from "./texts";

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${isolated(title)} · Chiche` : "Chiche";
  }, [title]);
}
