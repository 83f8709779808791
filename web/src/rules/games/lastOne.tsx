import { Block, Collapse, Row, Tabletop, Tower } from "../figures/blocks";
import { Arrow, Beans, Label, Ring } from "../figures/props";
import type { Rules } from "../rules";
import { building, finePrint } from "./building";

export const lastOne: Rules = {
  goal: {
    en: "Be the last player in. The towers belong to nobody, and your 3 beans are your lives.",
    fr: "Soyez le dernier en jeu. Les tours ne sont à personne, et vos 3 haricots sont vos vies.",
  },
  steps: [
    {
      figure: (
        <>
          <Row x={48} y={42} of={["cube", "egg", "arch", "prism", "ball"]} gap={40} />
          <Row x={48} y={82} of={["fir", "brick", "drum", "wobbler", "cube"]} gap={40} />
          <Row x={48} y={120} of={["arch", "cube", "cup", "brick", "drum"]} gap={40} />
          <Ring x={26} y={12} width={44} height={116} />
        </>
      ),
      title: { en: "Take the head of a line", fr: "Prenez la tête d’une file" },
      text: {
        en: "The pieces wait in three lines. On your turn you must take the **front piece** of one, which frees the piece behind for the next player.",
        fr: "Les pièces attendent en trois files. À votre tour, vous devez prendre la **première pièce** de l’une d’elles, ce qui libère la suivante pour le prochain joueur.",
      },
    },
    {
      figure: (
        <>
          <Tabletop />
          <Tower x={50} of={["slab", "cube", "plank", "arch"]} />
          <Block shape="brick" x={124} y={28} />
          <Arrow from={[104, 22]} to={[56, 44]} bend={-14} />
          <Arrow from={[144, 24]} to={[184, 104]} bend={24} />
          <Beans x={210} y={76} count={1} />
          <Label x={210} y={62} tone="bad">
            −1
          </Label>
        </>
      ),
      title: { en: "Build, or start afresh", fr: "Posez, ou repartez de zéro" },
      text: {
        en: "Add it to **any tower** for free, or pay **1 bean** to make it the base of a new one.",
        fr: "Ajoutez-la gratuitement à **n’importe quelle tour**, ou payez **1 haricot** pour en faire la base d’une nouvelle.",
      },
    },
    {
      figure: (
        <>
          <Tabletop />
          <Collapse x={56} />
          <Collapse x={168} />
          <Beans x={120} y={42} count={2} />
          <Label x={120} y={28} tone="bad">
            −2
          </Label>
        </>
      ),
      title: { en: "Pay for what falls", fr: "Payez ce qui tombe" },
      text: {
        en: "A tower has collapsed when anything but its base touches the table. You pay **1 bean a tower**, neighbours brought down included. If you cannot pay in full, you are out.",
        fr: "Une tour s’écroule quand autre chose que sa base touche la table. Vous payez **1 haricot par tour**, voisines entraînées comprises. Si vous ne pouvez pas tout payer, vous êtes éliminé.",
      },
    },
  ],
  topics: [
    {
      title: finePrint,
      points: [
        {
          en: "The game sets down the big cuboid as the first tower. [When no tower stands, starting one is your only move, and it is free.]",
          fr: "Le jeu pose le gros pavé comme première tour. [Quand plus aucune tour ne tient, en fonder une est le seul coup possible, et il est gratuit.]",
        },
        {
          en: "With no beans left you play on, until a collapse that you cannot pay for.",
          fr: "Sans haricots, vous continuez à jouer, jusqu’à une chute que vous ne pouvez pas payer.",
        },
        {
          en: "Fallen towers go into the bag, bases too. When every line is empty, the bag makes two new lines. [If it is empty as well, all those still in win.]",
          fr: "Les tours tombées vont dans le sac, bases comprises. Quand toutes les files sont vides, le sac en forme deux nouvelles. [S’il est vide lui aussi, tous ceux qui restent gagnent.]",
        },
      ],
    },
    building,
  ],
};
