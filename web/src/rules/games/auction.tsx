import { Sack } from "../../art/props";
import { Row, Tabletop } from "../figures/blocks";
import { Arrow, Person } from "../figures/props";
import type { Rules } from "../rules";
import { biddingFigure, buildOrBeOut, building, finePrint, incomeFigure } from "./building";

export const auction: Rules = {
  goal: {
    en: "Keep your tower up longer than anyone else. You start with 12 beans, and every piece is sold at auction.",
    fr: "Gardez votre tour debout plus longtemps que les autres. Vous avez 12 haricots au départ, et chaque pièce est vendue aux enchères.",
  },
  steps: [
    {
      figure: (
        <>
          <Tabletop />
          <Row x={26} of={["cube", "arch", "drum"]} gap={32} />
          <Sack x={196} y={112} size={0.62} />
          <Person x={128} y={48} seat={0} />
          <Arrow from={[108, 40]} to={[60, 82]} bend={-16} />
          <Arrow from={[148, 40]} to={[190, 62]} bend={14} />
        </>
      ),
      title: { en: "Sell a piece", fr: "Vendez une pièce" },
      text: {
        en: "On your turn, offer a white piece from the table, **open**, or one from the bag, **hidden**, which only you see. The bag is mostly awkward pieces.",
        fr: "À votre tour, proposez une pièce blanche de la table, **ouverte**, ou une pièce du sac, **cachée**, que vous êtes seul à voir. Le sac contient surtout des pièces difficiles.",
      },
    },
    {
      figure: biddingFigure,
      title: { en: "Bid or pass", fr: "Montez ou passez" },
      text: {
        en: "The seller must open, at 1 or more. Then each raises, or passes for good. The last bidder pays: half to the seller, half to the bank.",
        fr: "Le vendeur doit ouvrir, à 1 ou plus. Puis chacun surenchérit, ou passe pour de bon. Le dernier enchérisseur paie : moitié au vendeur, moitié à la banque.",
      },
    },
    buildOrBeOut,
    {
      figure: incomeFigure,
      title: { en: "Earn by your height", fr: "La hauteur rapporte" },
      text: {
        en: "When everyone has sold once, each player gets **1 bean, plus 1 for each full 10 cm** of their tower.",
        fr: "Quand tout le monde a vendu une fois, chacun reçoit **1 haricot, plus 1 par tranche entière de 10 cm** de sa tour.",
      },
    },
  ],
  topics: [
    {
      title: finePrint,
      points: [
        {
          en: "The table has 29 whites. The bag has 10 whites, 16 reds and 3 greens. The first piece you win is your base.",
          fr: "Il y a 29 blanches sur la table, et dans le sac 10 blanches, 16 rouges et 3 vertes. La première pièce que vous gagnez est votre base.",
        },
        {
          en: "A hidden piece shows its colour when everyone has spoken once, and its shape when it is won.",
          fr: "Une pièce cachée montre sa couleur quand tout le monde a parlé une fois, et sa forme quand elle est adjugée.",
        },
        {
          en: "The seller’s half is rounded down. A seller who wins their own piece pays it all to the bank. [A seller with no beans opens at 0.]",
          fr: "La moitié du vendeur est arrondie en dessous. S’il remporte sa propre pièce, il paie tout à la banque. [Un vendeur sans haricots ouvre à 0.]",
        },
        {
          en: "If the table or the bag runs out, the tallest standing tower wins once that last piece is built.",
          fr: "Si la table ou le sac se vide, la plus haute tour encore debout gagne, une fois cette dernière pièce posée.",
        },
        { en: "[Two to six can play.]", fr: "[On y joue de deux à six.]" },
      ],
    },
    building,
  ],
};
