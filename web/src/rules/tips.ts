import t from "texts:basari-tips";
import { textOf } from "./rules";

export interface Tip {
  id: string;
  text: () => string;
}

/** A tip, the games it is for (all tower games if none is named), and the verbs that call for it. */
interface Cue {
  id: string;
  games?: string[];
  verbs: string[];
  en: string;
  fr: string;
}

const BASARI_CUES = [
  ["alone", ["money", "gems"]],
  ["majorities", ["money", "gems"]],
  ["offer", ["offer"]],
  ["accept", ["accept"]],
  ["draw", ["draw"]],
  ["swap", ["swap"]],
  ["guess", ["guess"]],
] as const;

const CUES: Cue[] = [
  {
    id: "base",
    verbs: ["base"],
    en: "Everything will rest on this piece. Wide and flat is safer than tall.",
    fr: "Tout reposera sur cette pièce. Large et plate, elle est plus sûre que haute.",
  },
  {
    id: "place",
    verbs: ["place"],
    en: "Keep the weight over the middle of the base, and leave a flat top for the next piece.",
    fr: "Gardez le poids au-dessus du centre de la base, et laissez un dessus plat pour la pièce suivante.",
  },
  {
    id: "place-ledge",
    verbs: ["place"],
    en: "A piece need not go on top. Save the low ledges for eggs, balls and other horrors.",
    fr: "Une pièce n’a pas à aller au sommet. Gardez les rebords du bas pour les œufs, les boules et autres horreurs.",
  },
  {
    id: "stands",
    verbs: ["stands"],
    en: "Build first, take your hand away, then measure from the table to the very top.",
    fr: "Posez, retirez la main, puis mesurez de la table jusqu’au point le plus haut.",
  },
  {
    id: "market-price",
    games: ["market"],
    verbs: ["take"],
    en: "Beans are the score. A piece is worth paying for only if it keeps you in, or lifts you past the next 10 cm.",
    fr: "Les haricots sont le score. Une pièce ne vaut son prix que si elle vous garde en jeu, ou vous fait passer les 10 cm suivants.",
  },
  {
    id: "market-cash-in",
    games: ["market"],
    verbs: ["take"],
    en: "Ugly pieces gather beans. You can fall and still win, if you fall rich.",
    fr: "Les vilaines pièces accumulent les haricots. On peut tomber et gagner quand même, si l’on tombe riche.",
  },
  {
    id: "dare-bet",
    games: ["dare"],
    verbs: ["bet"],
    en: "The builder sees how much you stake. A big stake on the easy piece will scare them off it.",
    fr: "Le bâtisseur voit le montant de votre mise. Une grosse mise sur la pièce facile l’en détournera.",
  },
  {
    id: "dare-take",
    games: ["dare"],
    verbs: ["take"],
    en: "They have probably bet on the easy piece. Build a harder one, and their stakes are yours.",
    fr: "Ils ont sans doute misé sur la pièce facile. Posez-en une plus dure, et leurs mises sont à vous.",
  },
  {
    id: "circle-roll",
    games: ["circle"],
    verbs: ["roll"],
    en: "Look at the next six pieces. Roll while your tower can take any of them, and keep your beans for later.",
    fr: "Regardez les six pièces suivantes. Lancez le dé tant que votre tour les supporte toutes, et gardez vos haricots pour plus tard.",
  },
  {
    id: "duel-split",
    games: ["duel"],
    verbs: ["split"],
    en: "You get the group that your rival leaves, so make two that you could live with.",
    fr: "Vous aurez le lot que votre rival laisse : faites-en deux dont vous pourriez vous contenter.",
  },
  {
    id: "duel-lead",
    games: ["duel"],
    verbs: ["lead"],
    en: "Whoever builds first gets the easier tower. Whoever builds second puts on the sixth piece.",
    fr: "Qui pose en premier trouve la tour plus facile. Qui pose en second met la sixième pièce.",
  },
  {
    id: "duel-pick",
    games: ["duel"],
    verbs: ["pick"],
    en: "Get rid of your worst piece while there is room for it, and where it will be in the way.",
    fr: "Débarrassez-vous de votre pire pièce tant qu’il y a de la place, et là où elle gênera.",
  },
  {
    id: "auction-sell",
    games: ["auction"],
    verbs: ["hidden"],
    en: "You must open the bidding, so you may be left with what you sell. A hidden piece is a bluff.",
    fr: "Vous devez ouvrir les enchères : ce que vous vendez peut vous rester. Une pièce cachée est un bluff.",
  },
  {
    id: "bid-up-to",
    games: ["auction", "knock-out", "high-stacker", "three-reds"],
    verbs: ["bid"],
    en: "Know your price? Set “bid up to” and the table bids for you, a bean at a time.",
    fr: "Vous connaissez votre prix ? Fixez un plafond et la table enchérit pour vous, haricot par haricot.",
  },
  {
    id: "last-one-line",
    games: ["last-one"],
    verbs: ["take_on"],
    en: "Look at the piece behind the one you take: the next player may have to build it.",
    fr: "Regardez la pièce derrière celle que vous prenez : le joueur suivant devra peut-être la poser.",
  },
  {
    id: "last-one-new",
    games: ["last-one"],
    verbs: ["take_on"],
    en: "A new tower costs a bean for sure, and helps the others. Trying costs one only if you fail.",
    fr: "Une nouvelle tour coûte un haricot à coup sûr, et aide les autres. Essayer n’en coûte un qu’en cas d’échec.",
  },
  {
    id: "knock-out-pick",
    games: ["knock-out"],
    verbs: ["impose"],
    en: "Get a steady base first. Later, send a nasty piece round when you have more beans than the others.",
    fr: "Assurez-vous d’abord une base stable. Plus tard, faites tourner une vilaine pièce quand vous avez plus de haricots que les autres.",
  },
  {
    id: "knock-out-refuse",
    games: ["knock-out"],
    verbs: ["refuse"],
    en: "Beans never come back. Take a bad piece while you have room for it, and let the others pay.",
    fr: "Les haricots ne reviennent jamais. Prenez une mauvaise pièce tant qu’il vous reste de la place, et laissez payer les autres.",
  },
  {
    id: "babel-pick",
    games: ["babel"],
    verbs: ["pick"],
    en: "Only the next player’s fall scores for you. Leave a tower that cannot take even one more piece.",
    fr: "Seule la chute du joueur suivant vous rapporte. Laissez une tour qui ne supportera pas une pièce de plus.",
  },
  {
    id: "baukette-draft",
    games: ["baukette"],
    verbs: ["draft"],
    en: "Your row is not yours to keep. Whoever takes a good piece from it frees the next, so hide traps behind gifts.",
    fr: "Votre rangée ne vous est pas réservée. Qui y prend une bonne pièce libère la suivante : cachez les pièges derrière les cadeaux.",
  },
  {
    id: "baukette-take",
    games: ["baukette"],
    verbs: ["take"],
    en: "When every front piece is bad, someone must free a good one. Try not to be that someone.",
    fr: "Quand toutes les têtes de rangée sont mauvaises, quelqu’un devra en libérer une bonne. Tâchez que ce ne soit pas vous.",
  },
  {
    id: "high-stacker-pick",
    games: ["high-stacker"],
    verbs: ["auction"],
    en: "If nobody outbids you, you build what you picked. Choose tall pieces with two flat ends.",
    fr: "Si personne ne surenchérit, vous posez ce que vous avez choisi. Préférez les pièces hautes aux deux bouts plats.",
  },
  {
    id: "high-stacker-stop",
    games: ["high-stacker"],
    verbs: ["stop"],
    en: "A fallen tower counts for nothing. When you are ahead and wobbling, stop.",
    fr: "Une tour tombée ne vaut rien. Si vous menez et que ça tangue, arrêtez-vous.",
  },
  {
    id: "three-reds-pick",
    games: ["three-reds"],
    verbs: ["auction"],
    en: "Reds need somewhere to sit. Win a wide base before you go after them.",
    fr: "Les rouges ont besoin de place. Gagnez une large base avant de leur courir après.",
  },
  {
    id: "three-reds-give",
    games: ["three-reds"],
    verbs: ["give"],
    en: "A red that you give away counts for your rival if it stays on. Give only what will not.",
    fr: "Une rouge donnée compte pour votre rival si elle tient. Ne donnez que ce qui ne tiendra pas.",
  },
];

/** The tips that help a player who is offered these verbs, the most useful first. */
export function tipsFor(game: string, verbs: readonly string[]): Tip[] {
  if (game === "basari") {
    return BASARI_CUES.filter(([, cues]) => cues.some((verb) => verbs.includes(verb))).map(
      ([id]) => ({ id: `basari-${id}`, text: () => t(id) }),
    );
  }
  return CUES.filter(
    (cue) => (cue.games?.includes(game) ?? true) && cue.verbs.some((verb) => verbs.includes(verb)),
  ).map((cue) => ({ id: cue.id, text: () => textOf(cue) }));
}
