// The workshop's pages are loaded as one chunk, because each links to the others.

export { EditorPage } from "./EditorPage";
export { VariantPage } from "./VariantPage";
export { WorkshopPage } from "./WorkshopPage";
