import { Row, Tabletop } from "../figures/blocks";
import { Arrow, Beans, Label, Ring } from "../figures/props";
import type { Rules } from "../rules";
import { buildOrBeOut, building, choosingBases, finePrint, incomeFigure } from "./building";

export const market: Rules = {
  goal: {
    en: "Hold the most beans at the end. You start with 10; tall towers earn more, and good pieces cost some.",
    fr: "Finissez avec le plus de haricots. Vous en avez 10 au départ ; une haute tour en rapporte, une bonne pièce en coûte.",
  },
  steps: [
    {
      figure: (
        <>
          <Tabletop />
          <Row x={28} of={["egg", "wobbler", "brick", "fir", "cube", "drum"]} gap={37} />
          <Ring x={83} y={86} width={38} height={33} />
          <Arrow from={[102, 82]} to={[102, 50]} />
          <Beans x={28} y={73} count={1} />
          <Beans x={65} y={73} count={1} />
          <Beans x={102} y={16} count={4} />
          <Label x={102} y={43} tone="bad">
            −4
          </Label>
          {[0, 2, 4, 6, 8, 10].map((price, slot) => (
            <Label key={slot} x={28 + slot * 37} y={131} tone="quiet">
              {price}
            </Label>
          ))}
        </>
      ),
      title: { en: "Take a piece from the row", fr: "Prenez une pièce de la rangée" },
      text: {
        en: "The first is free. Each piece you skip costs **2 beans**: one for the bank, one left on that piece. Whoever takes a piece gets the beans on it.",
        fr: "La première est gratuite. Chaque pièce sautée coûte **2 haricots** : un pour la banque, un laissé sur cette pièce. Qui prend une pièce ramasse les haricots posés dessus.",
      },
    },
    buildOrBeOut,
    {
      figure: incomeFigure,
      title: { en: "Earn by your height", fr: "La hauteur rapporte" },
      text: {
        en: "When everyone has had a turn, each tower pays **1 bean, plus 1 for each full 10 cm**. Once a single tower is left, the most beans wins, even for a player who is out.",
        fr: "Quand tout le monde a joué, chaque tour rapporte **1 haricot, plus 1 par tranche entière de 10 cm**. Dès qu’il ne reste qu’une tour, le plus riche gagne, même s’il est éliminé.",
      },
    },
  ],
  topics: [
    {
      title: finePrint,
      points: [
        choosingBases,
        {
          en: "[You must have the whole price before you pick up the beans on your piece.]",
          fr: "[Il faut avoir tout le prix en main avant de ramasser les haricots de la pièce.]",
        },
        {
          en: "The pieces behind slide forward with their beans, and a new one from the bag comes sixth.",
          fr: "Les pièces suivantes avancent avec leurs haricots, et une nouvelle, tirée du sac, prend la sixième place.",
        },
        {
          en: "When your tower collapses, you give a bean to each player still in. If you have too few, the bank gets all you have.",
          fr: "Quand votre tour s’écroule, vous donnez un haricot à chaque joueur encore en jeu. S’il vous en manque, tous vos haricots vont à la banque.",
        },
        {
          en: "[The game also ends when the bag and the row are both empty.]",
          fr: "[La partie finit aussi quand le sac et la rangée sont vides.]",
        },
      ],
    },
    building,
  ],
};
