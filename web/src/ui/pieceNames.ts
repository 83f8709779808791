import t from "texts:pieces";
import type { PieceInfo } from "../protocol";
import { inLanguage, language } from "../lib/language";
import type { TableContextValue } from "./seats";

export type PieceColour = PieceInfo["colour"];

export function pieceColour(piece: string): PieceColour {
  return piece.startsWith("r") ? "red" : piece.startsWith("g") ? "green" : "white";
}

/** Returns a piece's article and name for use in a sentence, such as "the " and "brick". */
export function pieceInSentence(context: TableContextValue, piece: string): [string, string] {
  const name = nameOf(context, piece);
  if (!name) return splitArticle(t(`colour-${pieceColour(piece)}`));
  return standardName(name) ?? splitArticle(t("own", { name: inLanguage(name) }));
}

/** Returns a piece's name without an article, for a label. */
export function pieceName(context: TableContextValue, piece: string): string {
  const name = nameOf(context, piece);
  if (!name) return pieceInSentence(context, piece)[1];
  const translated = language.value in name ? undefined : standardName(name)?.[1];
  return translated ? capitalised(translated) : inLanguage(name);
}

export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** Returns a piece's name. Real wood may be any set of blocks, so its pieces have none. */
function nameOf({ table, pieces }: TableContextValue, piece: string) {
  return table?.referee === "reported" ? undefined : pieces.get(piece)?.name;
}

/** Returns the catalog's article and name for a standard piece, or undefined for a user's name. */
function standardName(name: PieceInfo["name"]): [string, string] | undefined {
  const id = `name-${name.en.toLowerCase().replaceAll(" ", "-")}`;
  // A catalog returns the id itself if it has no such message.
  const text = t(id as "name-cube");
  if (text === id) return undefined;
  const words = splitArticle(text);
  const isRenamed =
    language.value in name && inLanguage(name).toLowerCase() !== words[1].toLowerCase();
  return isRenamed ? undefined : words;
}

function splitArticle(text: string): [string, string] {
  const article = new RegExp(`^(?:${t("articles")})`).exec(text)?.[0] ?? "";
  return [article, text.slice(article.length)];
}
