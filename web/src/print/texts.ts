import { defineTexts } from "../shared/texts";

export const t = defineTexts({
  en: {
    title: "Print for real wood",
    advice:
      "These sheets fit both A4 and Letter. Print them at 100%, not “fit to page”, then hold a ruler to the 100 mm line on each.",
    print: "Print",
    market: {
      name: "The Market board",
      use: "Lay the two sheets side by side. Pieces stand in the stalls, and beans go in the dishes.",
    },
    bets: {
      name: "Dare You! bet cards",
      use: "Five cards for each of four players, on paper thick enough to keep a secret. Lay one face down, with your stake on top.",
    },
    ruler: "At true size, this line is 100 mm long.",
    free: "Free",
    beans: (count: number) => `${count} beans`,
    price: (count: number) => `${count} to the bank, 1 on each piece before`,
    first: "The beans on a piece come with it",
    dare: "Dare You!",
    takes: "takes piece",
    falls: "It falls!",
    least: ["Stake at least 1 for", "each player still in"],
  },
  fr: {
    title: "À imprimer pour le vrai bois",
    advice:
      "Ces feuilles tiennent sur A4 comme sur Letter. Imprimez-les à 100\u00a0%, sans ajuster à la page, puis vérifiez à la règle le trait de 100\u00a0mm.",
    print: "Imprimer",
    market: {
      name: "Le plateau du Marché",
      use: "Posez les deux feuilles côte à côte. Les pièces vont sur les étals, les haricots dans les coupelles.",
    },
    bets: {
      name: "Les cartes de pari de Chiche\u00a0!",
      use: "Cinq cartes pour chacun des quatre joueurs, sur un papier assez épais pour garder un secret. Posez-en une face cachée, la mise dessus.",
    },
    ruler: "À taille réelle, ce trait mesure 100 mm.",
    free: "Gratuit",
    beans: (count) => `${count} haricots`,
    price: (count) => `${count} à la banque, 1 sur chaque pièce sautée`,
    first: "On prend les haricots avec la pièce",
    dare: "Chiche !",
    takes: "prend la pièce",
    falls: "Ça tombe !",
    least: ["Misez au moins 1", "par joueur en jeu"],
  },
});
