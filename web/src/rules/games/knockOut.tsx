import { Block, Tabletop } from "../figures/blocks";
import { Arrow, Person, Says } from "../figures/props";
import type { Rules } from "../rules";
import { biddingFigure, buildOrBeOut, building, finePrint, firstPieceIsBase } from "./building";

export const knockOut: Rules = {
  goal: {
    en: "Keep your tower up longer than anyone else. You have 10 beans and will get no more. On your turn, pick any piece and one of two auctions.",
    fr: "Gardez votre tour debout plus longtemps que les autres. Vous avez 10 haricots, et n’en aurez pas d’autres. À votre tour, choisissez une pièce et l’une des deux enchères.",
  },
  steps: [
    {
      figure: biddingFigure,
      title: { en: "A piece to have…", fr: "Une pièce à prendre…" },
      text: {
        en: "Open the bidding at 0 or more. Each in turn raises or passes. The **highest bidder** pays the bank and gets the piece.",
        fr: "Ouvrez les enchères à 0 ou plus. Chacun à son tour monte ou passe. Le **plus offrant** paie la banque et prend la pièce.",
      },
    },
    {
      figure: (
        <>
          <Tabletop />
          <Says x={34} y={112} seat={1}>
            −1
          </Says>
          <Says x={84} y={112} seat={2}>
            −2
          </Says>
          <Says x={134} y={112} seat={0}>
            −3
          </Says>
          <Person x={200} y={112} seat={3} />
          <Block shape="fir" x={200} y={76} />
          <Arrow from={[30, 40]} to={[182, 40]} bend={40} />
        </>
      ),
      title: { en: "…or a piece to refuse", fr: "…ou une pièce à refuser" },
      text: {
        en: "It goes round, and each refusal bids one more: 1, 2, 3… The first who **will not or cannot** bid gets the piece and pays nothing. The others each pay their last bid.",
        fr: "Elle fait le tour de la table, et chaque refus coûte un de plus : 1, 2, 3… Le premier qui **ne veut ou ne peut** plus refuser prend la pièce sans payer. Les autres paient chacun leur dernière offre.",
      },
    },
    buildOrBeOut,
  ],
  topics: [
    {
      title: finePrint,
      points: [
        firstPieceIsBase,
        {
          en: "[A piece to refuse goes first to the next player], and can come back to whoever chose it.",
          fr: "[Une pièce à refuser passe d’abord au joueur suivant], et peut revenir à celui qui l’a choisie.",
        },
        {
          en: "With flat refusals, a house rule, you start with 5 beans and each refusal costs one. [It is paid at once, and never given back.]",
          fr: "Avec le refus à prix fixe, une règle maison, on commence avec 5 haricots et chaque refus en coûte un. [Il se paie aussitôt, et n’est jamais rendu.]",
        },
        {
          en: "[A pass is final. If the pieces run out, the tallest standing tower wins.]",
          fr: "[Qui passe ne revient pas dans l’enchère. S’il n’y a plus de pièces, la plus haute tour encore debout gagne.]",
        },
      ],
    },
    building,
  ],
};
