import { useEffect, useMemo, useState } from "preact/hooks";
import lobbyText from "texts:lobby";
import { fragmentValue } from "../app/router";
import { createTable } from "../lobby/create";
import { playerName } from "../lobby/memory";
import type { Level, NewTable, Variant, VariantFile, VariantForm } from "../protocol";
import { api } from "../shared/api";
import { language } from "../shared/language";
import { rulesOf } from "./edits";

/** Taps and letters that come faster than this are asked about together. */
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

/** The variant's code in the address. Chat programs glue punctuation to links. */
function linkCode(): string | undefined {
  return fragmentValue("v")?.match(/^[\w-]*/)?.[0];
}

/** A link pasted over another changes only what follows the #. */
export function useLinkCode(): string | undefined {
  const [code, setCode] = useState(linkCode);
  useEffect(() => {
    const follow = () => setCode(linkCode());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return code;
}

/** What the server last said of a variant that is being edited, and whether that is of this one. */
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

/** The part of a new table that a variant decides, or else an error that says why it cannot. */
export async function tableFor(draft: Variant): Promise<Omit<NewTable, "name">> {
  const { variant, problem } = await fetchForm(draft);
  if (problem) throw new Error(problem.text);
  const { name, author, about, players } = variant;
  return { ...rulesOf(variant), players: players!, variant: { name, author, about } };
}

export async function playBots(variant: Variant): Promise<void> {
  const table = await tableFor(variant);
  const bots = Array<Level>(table.players - 1).fill("normal");
  await createTable({ ...table, name: playerName.value || lobbyText("guest"), bots });
}

export async function download(variant: Variant): Promise<void> {
  const { text } = await api<VariantFile>("variants/file", variant);
  const words = variant.name?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [variant.game];
  const link = document.createElement("a");
  link.download = `${words.join("-")}.toml`;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  link.click();
  // Safari reads it only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
