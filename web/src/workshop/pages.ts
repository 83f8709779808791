// They are fetched together, as each leads to the others.

export { EditorPage } from "./EditorPage";
export { VariantPage } from "./VariantPage";
export { WorkshopPage } from "./WorkshopPage";
