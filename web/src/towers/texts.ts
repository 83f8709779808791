import { counted, defineTexts } from "../shared/texts";

/** Words that several parts of the table use. */
export const towerTexts = defineTexts({
  en: {
    tower: (number: number) => `Tower ${number}`,
    beans: (count: number) => counted(count, "bean", "beans"),
    pieces: (count: number) => counted(count, "piece", "pieces"),
    slot: (number: number) => `Slot ${number}`,
    colours: { white: "White", red: "Red", green: "Green" },
  },
  fr: {
    tower: (number: number) => `Tour ${number}`,
    beans: (count: number) => counted(count, "haricot", "haricots"),
    pieces: (count: number) => counted(count, "pièce", "pièces"),
    slot: (number: number) => `Case ${number}`,
    colours: { white: "Blanche", red: "Rouge", green: "Verte" },
  },
});
