import t from "texts:pieces";
import type { PieceInfo } from "../protocol";
import { inLanguage, language } from "./language";
import type { TableContextValue } from "./seats";

export type PieceColour = PieceInfo["colour"];

export function pieceColour(piece: string): PieceColour {
  return piece.startsWith("r") ? "red" : piece.startsWith("g") ? "green" : "white";
}

/** A piece's name with its article, as "the " and "brick". */
export function pieceInSentence(context: TableContextValue, piece: string): [string, string] {
  const name = nameOf(context, piece);
  if (!name) return splitArticle(t(`colour-${pieceColour(piece)}`));
  return standardName(name) ?? splitArticle(t("own", { name: inLanguage(name) }));
}

/** A piece's name on its own, for a label. */
export function pieceName(context: TableContextValue, piece: string): string {
  const name = nameOf(context, piece);
  if (!name) return pieceInSentence(context, piece)[1];
  const translated = language.value in name ? undefined : standardName(name)?.[1];
  return translated ? capitalised(translated) : inLanguage(name);
}

export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** Real wood may be any set of blocks, so its pieces are known only by colour. */
function nameOf({ table, pieces }: TableContextValue, piece: string) {
  return table?.referee === "reported" ? undefined : pieces.get(piece)?.name;
}

/** The catalog's words for this name, unless it is one that a user made up. */
function standardName(name: PieceInfo["name"]): [string, string] | undefined {
  const id = `name-${name.en.toLowerCase().replaceAll(" ", "-")}`;
  // A catalog gives back an id that it does not have.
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
