import { Block, Tabletop, Tower } from "../figures/blocks";
import { Arrow, Crown, Person, Says } from "../figures/props";
import type { Rules } from "../rules";
import { building, finePrint } from "./building";

export const threeReds: Rules = {
  goal: {
    en: "Get three red pieces to stay on your tower, or make your rival’s tower fall first.",
    fr: "Faites tenir trois pièces rouges sur votre tour, ou faites d’abord tomber celle de votre rival.",
  },
  steps: [
    {
      figure: (
        <>
          <Tabletop />
          <Says x={50} y={112} seat={0}>
            2
          </Says>
          <Block shape="fir" x={120} scale={1.6} />
          <Says x={190} y={112} seat={1}>
            3
          </Says>
        </>
      ),
      title: { en: "Auction a piece", fr: "Mettez une pièce aux enchères" },
      text: {
        en: "[Take turns to pick any piece and open at 0 or more. The higher bidder pays the bank. You have 10 beans for the whole game.]",
        fr: "[Chacun à son tour choisit une pièce et ouvre à 0 ou plus. Le plus offrant paie la banque. Vous avez 10 haricots pour toute la partie.]",
      },
    },
    {
      figure: (
        <>
          <Tabletop />
          <Tower x={44} of={["slab", "cube", "plank"]} />
          <Tower x={196} of={["slab", "drum", "prism"]} />
          <Person x={120} y={112} seat={1} />
          <Block shape="egg" x={120} y={52} />
          <Arrow from={[100, 36]} to={[46, 62]} bend={-16} />
          <Arrow from={[140, 36]} to={[192, 50]} bend={16} />
        </>
      ),
      title: { en: "Keep it, or give it", fr: "Gardez-la, ou donnez-la" },
      text: {
        en: "The winner of the auction decides **who must build it**, on their own tower. If anything but the base touches the table, that player loses.",
        fr: "Le gagnant de l’enchère décide **qui doit la poser**, sur sa propre tour. Si autre chose que la base touche la table, ce joueur a perdu.",
      },
    },
    {
      figure: (
        <>
          <Tabletop />
          <Tower x={120} of={["slab", "arch", "plank"]} />
          <Block shape="fir" x={100} y={72} scale={0.85} />
          <Block shape="cup" x={122} y={72} scale={0.85} />
          <Block shape="ball" x={142} y={72} scale={0.85} />
          <Crown x={120} y={32} />
        </>
      ),
      title: { en: "Three reds win", fr: "Trois rouges gagnent" },
      text: {
        en: "As soon as a **third red** stands on your tower, you win. Reds that you were given count too.",
        fr: "Dès qu’une **troisième rouge** tient sur votre tour, vous gagnez. Celles qu’on vous a imposées comptent aussi.",
      },
    },
  ],
  topics: [
    {
      title: finePrint,
      points: [
        {
          en: "[Your first piece is your base, and counts if it is red.]",
          fr: "[Votre première pièce est votre base, et compte si elle est rouge.]",
        },
      ],
    },
    building,
  ],
};
