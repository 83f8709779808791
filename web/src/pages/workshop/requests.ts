import { useEffect, useMemo, useState } from "preact/hooks";
import { useFragmentValue } from "../../lib/router";
import { playBots as playTable } from "../table/create";
import type { NewTable, Variant, VariantFile, VariantForm } from "../../protocol";
import { api } from "../../lib/api";
import { language } from "../../lib/language";
import { rulesOf } from "./edits";

/** Edits that come faster than this share one request for the form. */
const PAUSE_MS = 120;

export function fetchForm(variant: Variant): Promise<VariantForm> {
  return api<VariantForm>("variants/form", variant);
}

export function openCode(code: string): Promise<VariantForm> {
  return api<VariantForm>("variants/link", { code });
}

export function readFile(file: Blob): Promise<Variant> {
  return api<Variant>("house-rules", file);
}

/** Returns the variant's code in the address, without punctuation that a chat program added. */
export function useLinkCode(): string | undefined {
  return useFragmentValue("v") ?? undefined;
}

/**
 * Fetches the form of a variant whenever it is edited. Until the answer comes, `form` is that of an
 * earlier state and `isCurrent` is false.
 */
export function useForm(variant: Variant, first: VariantForm) {
  const opened = useMemo(() => ({ first, language: language.peek() }), [first]);
  const [last, setLast] = useState({ opened, form: first, of: first.variant });
  const [error, setError] = useState<Error>();
  const [attempt, setAttempt] = useState(0);
  const { form, of } = last.opened === opened ? last : { form: first, of: first.variant };
  useEffect(() => {
    if (form === first && variant === of && language.peek() === opened.language) return;
    let isWanted = true;
    const ask = async () => {
      const answer = await fetchForm(variant);
      if (isWanted) setLast({ opened, form: answer, of: variant });
    };
    const timer = setTimeout(
      () => void ask().catch((e: Error) => isWanted && setError(e)),
      PAUSE_MS,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
      setError(undefined);
    };
  }, [variant, opened, attempt, language.value]);
  return { form, isCurrent: of === variant, error, retry: () => setAttempt(attempt + 1) };
}

/** Returns the settings of a new table for a variant's form. Throws if it cannot be played. */
export function tableFor({ variant, problem }: VariantForm): Omit<NewTable, "name"> {
  if (problem) throw new Error(problem.text);
  const { name, author, about, players } = variant;
  return { ...rulesOf(variant), players: players!, variant: { name, author, about } };
}

export async function playBots(variant: Variant): Promise<void> {
  await playTable(tableFor(await fetchForm(variant)));
}

export async function download(variant: Variant): Promise<void> {
  const { text } = await api<VariantFile>("variants/file", variant);
  const words = variant.name?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [variant.game];
  const link = document.createElement("a");
  link.download = `${words.join("-")}.toml`;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  link.click();
  // Safari reads the file only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
