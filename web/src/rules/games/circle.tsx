import { Die } from "../../art/props";
import { Block, type Shape } from "../figures/blocks";
import { Arrow, Beans, Label } from "../figures/props";
import type { Rules } from "../rules";
import { buildOrBeOut, building, choosingBases, finePrint } from "./building";

const SHAPES: Shape[] = ["egg", "cube", "arch", "prism", "fir", "drum", "brick", "cube"];

const ring = (
  <>
    {[...SHAPES, ...SHAPES].map((shape, index) => {
      const angle = ((index - 2) * Math.PI) / 8;
      const [x, y] = [120 + 100 * Math.sin(angle), 80 - 48 * Math.cos(angle)];
      return <Block key={index} shape={index === 4 ? "ball" : shape} x={x} y={y} scale={0.62} />;
    })}
    <Block shape="pawn" x={62} y={68} scale={0.8} />
  </>
);

export const circle: Rules = {
  goal: {
    en: "Keep your tower up longer than anyone else. A pawn goes round a ring of pieces, and you build the one where it stops.",
    fr: "Gardez votre tour debout plus longtemps que les autres. Un pion fait le tour d’un cercle de pièces, et vous posez celle où il s’arrête.",
  },
  steps: [
    {
      figure: (
        <>
          {ring}
          <Arrow from={[74, 56]} to={[180, 56]} bend={22} />
          <Die x={100} y={94} tilt={-8} />
          <Beans x={150} y={90} count={3} />
          <Label x={150} y={76} tone="good">
            +3
          </Label>
        </>
      ),
      title: { en: "Roll the die…", fr: "Lancez le dé…" },
      text: {
        en: "The pawn moves clockwise as many pieces as the die shows. If that lands you on an awkward red, you get **3 beans** for your trouble.",
        fr: "Le pion avance, dans le sens des aiguilles d’une montre, d’autant de pièces que le dé l’indique. S’il tombe sur une rouge, vous gagnez **3 haricots** pour la peine.",
      },
    },
    {
      figure: (
        <>
          {ring}
          <Arrow from={[74, 60]} to={[118, 38]} bend={-14} />
          <Beans x={130} y={90} count={2} />
          <Label x={130} y={76} tone="bad">
            −2
          </Label>
        </>
      ),
      title: { en: "…or pay to choose", fr: "…ou payez pour choisir" },
      text: {
        en: "Instead of rolling, pay **1 bean a step** and stop where you like. You start with 12. A red that you paid for earns nothing.",
        fr: "Au lieu de lancer le dé, payez **1 haricot par pas** et arrêtez-vous où vous voulez. Vous en avez 12 au départ. Une rouge atteinte en payant ne rapporte rien.",
      },
    },
    buildOrBeOut,
  ],
  topics: [
    {
      title: finePrint,
      points: [
        choosingBases,
        {
          en: "The ring has 32 pieces: a red and three whites, eight times over. The pawn starts at the first red.",
          fr: "Le cercle compte 32 pièces : huit fois une rouge et trois blanches. Le pion part de la première rouge.",
        },
        {
          en: "Gaps are not steps. [You cannot pay for more steps than there are pieces left.]",
          fr: "Les places vides ne comptent pas. [On ne peut pas payer plus de pas qu’il ne reste de pièces.]",
        },
        {
          en: "A player who is out loses their beans. If the ring runs out, the tallest standing tower wins.",
          fr: "Un joueur éliminé perd ses haricots. Si le cercle se vide, la plus haute tour encore debout gagne.",
        },
        { en: "[Two to six can play.]", fr: "[On y joue de deux à six.]" },
      ],
    },
    building,
  ],
};
