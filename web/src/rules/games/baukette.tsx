import { Row } from "../figures/blocks";
import { Person, Ring } from "../figures/props";
import type { Rules } from "../rules";
import { anyPieceFigure, buildOrBeOut, building, finePrint, firstPieceIsBase } from "./building";

export const baukette: Rules = {
  goal: {
    en: "Keep your tower up longer than anyone else. Each player lays out a row of pieces, but anyone may build from any row.",
    fr: "Gardez votre tour debout plus longtemps que les autres. Chacun compose une rangée de pièces, mais tout le monde peut se servir dans toutes.",
  },
  steps: [
    {
      figure: anyPieceFigure,
      title: { en: "Draft a row", fr: "Composez une rangée" },
      text: {
        en: "Pick **12 pieces** for your row, [one at a time and in turn. Your first pick is its front.]",
        fr: "Choisissez **12 pièces** pour votre rangée, [une à la fois, chacun à son tour. La première choisie est en tête.]",
      },
    },
    {
      figure: (
        <>
          <Row x={48} y={58} of={["drum", "egg", "cube", "fir"]} gap={38} />
          <Row x={48} y={112} of={["arch", "brick", "ball", "prism"]} gap={38} />
          <Person x={212} y={58} seat={0} />
          <Person x={212} y={112} seat={1} />
          <Ring x={26} y={24} width={44} height={98} />
        </>
      ),
      title: { en: "Take from any row", fr: "Servez-vous partout" },
      text: {
        en: "On your turn take the **front piece** of any row, yours or a rival’s. That frees the piece behind it for the next player.",
        fr: "À votre tour, prenez la **première pièce** d’une rangée, la vôtre ou celle d’un rival. La suivante devient libre pour le prochain joueur.",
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
          en: "[The rows of players who are out stay in play. If all the rows run out, the tallest standing tower wins.]",
          fr: "[Les rangées des éliminés restent en jeu. Si toutes se vident, la plus haute tour encore debout gagne.]",
        },
      ],
    },
    building,
  ],
};
