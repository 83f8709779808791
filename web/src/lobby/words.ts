import type { Level } from "../protocol";
import { defineTexts } from "../shared/texts";

export const LEVELS: Level[] = ["easy", "normal", "hard", "random"];

/** The words that the home page, the set-up and the waiting room have in common. */
export const words = defineTexts({
  en: {
    bots: { easy: "Easy bot", normal: "Normal bot", hard: "Hard bot", random: "Random bot" },
    yourName: "Your name",
    guest: "Guest",
    rules: "Rules",
    houseRules: "House rules",
    realWood: "Real wood",
    clock: "Turn clock",
    yes: "yes",
    no: "no",
    fromFile: "from a file",
    fact: (name: string, value: string) => `${name}: ${value}`,
  },
  fr: {
    bots: {
      easy: "Robot facile",
      normal: "Robot normal",
      hard: "Robot fort",
      random: "Robot aléatoire",
    },
    yourName: "Votre nom",
    guest: "Invité",
    rules: "Règles",
    houseRules: "Règles maison",
    realWood: "Vrai bois",
    clock: "Temps par coup",
    yes: "oui",
    no: "non",
    fromFile: "d’un fichier",
    fact: (name: string, value: string) => `${name} : ${value}`,
  },
});

export function clockName(seconds: number): string {
  return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
}
