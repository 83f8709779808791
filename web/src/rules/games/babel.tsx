import { Block, Collapse, Tabletop, Tower } from "../figures/blocks";
import { Arrow, Cross, Label, Person } from "../figures/props";
import type { Rules } from "../rules";
import { anyPieceFigure, building, finePrint } from "./building";

export const babel: Rules = {
  goal: {
    en: "Be the first to 5 points. Everyone builds the same tower, and you score when the player after you brings it down.",
    fr: "Soyez le premier à 5 points. Tout le monde bâtit la même tour, et vous marquez quand le joueur suivant la fait tomber.",
  },
  steps: [
    {
      figure: anyPieceFigure,
      title: { en: "Pick any piece", fr: "Choisissez une pièce" },
      text: {
        en: "The whole set is laid out, and everything is free. Take one that you can place, and that nobody can build on.",
        fr: "Toutes les pièces sont étalées, et tout est gratuit. Prenez-en une que vous saurez poser, et sur laquelle personne ne pourra bâtir.",
      },
    },
    {
      figure: (
        <>
          <Tabletop />
          <Tower x={120} of={["slab", "arch", "plank", "cube"]} />
          <Block shape="ball" x={120} y={34} />
          <Arrow from={[144, 16]} to={[144, 44]} />
          <Person x={40} y={112} seat={0} />
          <Person x={184} y={112} seat={1} />
          <Person x={216} y={112} seat={2} />
        </>
      ),
      title: { en: "Add it to the tower", fr: "Ajoutez-la à la tour" },
      text: {
        en: "Put it anywhere, any way up. Only the base may touch the table: if anything else does, the tower has collapsed.",
        fr: "Posez-la où vous voulez, dans n’importe quel sens. Seule la base peut toucher la table : si autre chose la touche, la tour s’est écroulée.",
      },
    },
    {
      figure: (
        <>
          <Tabletop />
          <Person x={34} y={112} seat={0} />
          <Label x={34} y={72} tone="good">
            +1
          </Label>
          <Person x={80} y={112} seat={1} />
          <Cross x={80} y={67} />
          <Collapse x={165} />
        </>
      ),
      title: { en: "Score when it falls", fr: "Marquez quand elle tombe" },
      text: {
        en: "The **last player who built safely** gets a point, and a new tower starts. Nobody is ever out.",
        fr: "Le **dernier joueur à avoir posé sans casse** marque un point, et l’on commence une nouvelle tour. Personne n’est éliminé.",
      },
    },
  ],
  topics: [
    {
      title: finePrint,
      points: [
        {
          en: "[After a collapse all the pieces come back, and whoever toppled the tower lays the new base.]",
          fr: "[Après une chute, toutes les pièces reviennent, et qui a fait tomber la tour pose la nouvelle base.]",
        },
        {
          en: "[If every piece is ever on the tower, the most points win.]",
          fr: "[Si toutes les pièces finissent sur la tour, le plus de points l’emporte.]",
        },
      ],
    },
    building,
  ],
};
