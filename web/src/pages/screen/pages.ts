export { OpenScreenPage } from "./OpenScreenPage";
export { ScreenPage } from "./ScreenPage";
