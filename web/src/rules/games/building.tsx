/** What the tower games have in common. */
import { Block, Collapse, Row, Tabletop, Tower } from "../figures/blocks";
import { Arrow, Beans, Label, Level, Says } from "../figures/props";
import type { Step, Topic, Wording } from "../rules";

export const buildFigure = (
  <>
    <Tabletop />
    <Tower x={56} of={["slab", "arch", "plank", "cube"]} />
    <Block shape="cup" x={56} y={36} />
    <Arrow from={[80, 20]} to={[80, 48]} />
    <Collapse x={165} />
  </>
);

export const biddingFigure = (
  <>
    <Tabletop />
    <Block shape="arch" x={36} scale={1.4} />
    <Says x={100} y={112} seat={0}>
      1
    </Says>
    <Says x={150} y={112} seat={1}>
      2
    </Says>
    <Says x={200} y={112} seat={2}>
      4
    </Says>
    <Arrow from={[44, 74]} to={[190, 40]} bend={46} />
  </>
);

export const incomeFigure = (
  <>
    <Tabletop />
    <Level x={52} y={70} width={180} />
    <Level x={52} y={28} width={180} />
    <Label x={26} y={74} tone="quiet">
      10 cm
    </Label>
    <Label x={26} y={32} tone="quiet">
      20 cm
    </Label>
    <Tower x={86} of={["slab", "brick"]} />
    <Tower x={146} of={["slab", "cube", "prism"]} />
    <Tower x={206} of={["slab", "pole", "brick", "fir"]} />
    <Beans x={86} y={125} count={1} />
    <Beans x={146} y={125} count={2} />
    <Beans x={206} y={125} count={3} />
  </>
);

export const buildOrBeOut: Step = {
  figure: buildFigure,
  title: { en: "Build it at once", fr: "Posez-la aussitôt" },
  text: {
    en: "Put the piece on your own tower, any way up. Only the base may touch the table: if anything else does, your tower has collapsed and you are out.",
    fr: "Posez la pièce sur votre tour, dans le sens qui vous plaît. Seule la base peut toucher la table : si autre chose la touche, votre tour s’est écroulée et vous êtes éliminé.",
  },
};

export const choosingBases: Wording = {
  en: "[Before the first turn, from the last seat back to the first, each player picks any free white piece as a base.]",
  fr: "[Avant le premier tour, du dernier joueur au premier, chacun choisit pour base une pièce blanche encore libre.]",
};

export const building: Topic = {
  title: { en: "In every tower game", fr: "Dans tous les jeux de tours" },
  points: [
    {
      en: "There are 70 pieces: 51 white and fairly regular, 16 red and awkward, 3 green and wobbly.",
      fr: "Il y a 70 pièces : 51 blanches assez régulières, 16 rouges biscornues et 3 vertes instables.",
    },
    {
      en: "Once you let go of a piece, it stays where it is. [A base alone cannot collapse.]",
      fr: "Une pièce lâchée ne se reprend pas. [Une base seule ne peut pas s’écrouler.]",
    },
    {
      en: "Seats are drawn by lot, and play goes round in seat order, skipping those who are out.",
      fr: "Les places sont tirées au sort, et l’on joue dans leur ordre en sautant les éliminés.",
    },
    {
      en: "[A game stops the moment it ends, with no further income. Tied players share the win.]",
      fr: "[Une partie s’arrête dès qu’elle est finie, sans autre revenu. Les ex æquo gagnent ensemble.]",
    },
  ],
};

export const finePrint: Wording = { en: "The fine print", fr: "Dans le détail" };

export const anyPieceFigure = (
  <>
    <Tabletop />
    <Row x={30} y={108} of={["arch", "egg", "drum", "prism", "fir", "cube"]} scale={0.85} />
    <Row x={48} y={130} of={["ball", "brick", "wobbler", "cup", "pole"]} scale={0.85} />
    <Block shape="slab" x={120} y={44} turn={-8} />
    <Arrow from={[120, 80]} to={[120, 54]} />
  </>
);

export const firstPieceIsBase: Wording = {
  en: "[Nobody starts with a base: the first piece you get is yours.]",
  fr: "[Personne n’a de base au départ : votre première pièce en tient lieu.]",
};
