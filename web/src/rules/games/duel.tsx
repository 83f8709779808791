import { Row, Tabletop } from "../figures/blocks";
import { Arrow, Label, Person, Ring } from "../figures/props";
import type { Rules } from "../rules";
import { buildFigure, building, finePrint } from "./building";

const groups = (
  <>
    <Tabletop />
    <Row x={26} of={["cube", "egg", "brick"]} gap={32} />
    <Row x={150} of={["arch", "fir", "drum"]} gap={32} />
  </>
);

export const duel: Rules = {
  goal: {
    en: "Two players, one tower. Whoever brings it down loses.",
    fr: "Deux joueurs, une seule tour. Qui la fait tomber a perdu.",
  },
  steps: [
    {
      figure: (
        <>
          {groups}
          <Person x={120} y={46} seat={1} />
          <path class="figure-line dashed" d="M120 56v52" />
        </>
      ),
      title: { en: "One splits", fr: "L’un partage" },
      text: {
        en: "Six pieces come out of the bag. One player sorts them into **two groups of three**, knowing that the other chooses first.",
        fr: "Six pièces sortent du sac. Un joueur en fait **deux lots de trois**, en sachant que l’autre choisira le premier.",
      },
    },
    {
      figure: (
        <>
          {groups}
          <Ring x={8} y={76} width={102} height={43} />
          <Person x={58} y={40} seat={0} />
          <Arrow from={[58, 72]} to={[58, 48]} />
          <Person x={182} y={40} seat={1} />
          <Label x={182} y={62}>
            1 · 2 ?
          </Label>
        </>
      ),
      title: { en: "The other chooses", fr: "L’autre choisit" },
      text: {
        en: "The other player takes a group. The splitter gets what is left, and decides whether to build **first or second**.",
        fr: "L’autre joueur prend un lot. Celui qui a partagé garde le second, et décide s’il pose **en premier ou en second**.",
      },
    },
    {
      figure: buildFigure,
      title: { en: "Build in turn", fr: "Posez chacun à votre tour" },
      text: {
        en: "Each adds a piece from their own group until all six are on, and a new round starts. If anything but the base touches the table on your turn, you lose.",
        fr: "Chacun ajoute une pièce de son lot jusqu’à ce que les six soient posées, puis on recommence. Si autre chose que la base touche la table à votre tour, vous perdez.",
      },
    },
  ],
  topics: [
    {
      title: finePrint,
      points: [
        {
          en: "The base is the big cuboid, which the game sets down.",
          fr: "La base est le gros pavé, que le jeu met en place.",
        },
        {
          en: "[The first seat chooses in the first round, and the roles swap every round.]",
          fr: "[Le premier joueur choisit à la première manche, puis les rôles s’échangent à chaque manche.]",
        },
        {
          en: "[If fewer than six pieces are left for a round, you both win.]",
          fr: "[S’il reste moins de six pièces pour une manche, vous gagnez tous les deux.]",
        },
      ],
    },
    building,
  ],
};
