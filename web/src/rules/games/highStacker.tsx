import { Block, Collapse, Tabletop, Tower } from "../figures/blocks";
import { Arrow, Cross, Crown, Level } from "../figures/props";
import type { Rules } from "../rules";
import { biddingFigure, building, finePrint, firstPieceIsBase } from "./building";

export const highStacker: Rules = {
  goal: {
    en: "Have the tallest tower at the end. Every piece must take you higher, so know when to stop.",
    fr: "Ayez la plus haute tour à la fin. Chaque pièce doit vous faire monter : sachez vous arrêter.",
  },
  steps: [
    {
      figure: biddingFigure,
      title: { en: "Auction a piece", fr: "Mettez une pièce aux enchères" },
      text: {
        en: "On your turn pick any piece, [and open at 0 or more. The highest bidder pays the bank. You have 10 beans for the whole game.]",
        fr: "À votre tour, choisissez une pièce, [et ouvrez à 0 ou plus. Le plus offrant paie la banque. Vous avez 10 haricots pour toute la partie.]",
      },
    },
    {
      figure: (
        <>
          <Tabletop />
          <Level x={16} y={60} width={208} />
          <Tower x={64} of={["slab", "plank", "pole", "prism"]} />
          <Arrow from={[96, 58]} to={[96, 36]} />
          <Tower x={170} of={["slab", "plank", "pole"]} />
          <Block shape="ball" x={190} y={90} />
          <Cross x={214} y={76} />
        </>
      ),
      title: { en: "Build higher", fr: "Montez plus haut" },
      text: {
        en: "The buyer must make their tower **taller** with it. [If it is no taller, its height is locked.] If anything but the base touches the table, they are out.",
        fr: "L’acheteur doit rendre sa tour **plus haute**. [Sinon, sa hauteur est figée.] Si autre chose que la base touche la table, il est éliminé.",
      },
    },
    {
      figure: (
        <>
          <Tabletop />
          <Tower x={56} of={["slab", "pole", "brick", "prism"]} />
          <Level x={16} y={34} width={208} />
          <Crown x={56} y={26} />
          <Collapse x={165} />
        </>
      ),
      title: { en: "Stop in time", fr: "Arrêtez-vous à temps" },
      text: {
        en: "Instead of auctioning you may **stop**, and lock your height. The others must then beat it, or fall trying.",
        fr: "Au lieu de vendre, vous pouvez vous **arrêter** et figer votre hauteur. Aux autres de la dépasser, ou de tomber en essayant.",
      },
    },
  ],
  topics: [
    {
      title: finePrint,
      points: [
        firstPieceIsBase,
        {
          en: "[You need a tower to stop. Once your height is locked, you no longer sell or bid.]",
          fr: "[Il faut une tour pour s’arrêter. Une fois votre hauteur figée, vous ne vendez ni n’enchérissez plus.]",
        },
        {
          en: "[The game ends when nobody is building, when the last builder is the tallest, or when the pieces run out.]",
          fr: "[La partie finit quand plus personne ne bâtit, quand le dernier bâtisseur est le plus haut, ou quand il n’y a plus de pièces.]",
        },
      ],
    },
    building,
  ],
};
