import { Collapse, Row, Tabletop } from "../figures/blocks";
import { Arrow, Beans, Card, Cross, Label, Person, Ring } from "../figures/props";
import type { Rules } from "../rules";
import { building, choosingBases, finePrint } from "./building";

const row = (
  <>
    <Tabletop />
    <Row x={30} of={["fir", "brick", "drum"]} />
    {[1, 2, 3].map((slot) => (
      <Label key={slot} x={slot * 36 - 6} y={131} tone="quiet">
        {slot}
      </Label>
    ))}
  </>
);

const bet = (x: number, on: string, stake: number) => (
  <>
    <Card x={x} y={54}>
      <Label x={0} y={5}>
        {on}
      </Label>
    </Card>
    <Beans x={x} y={20} count={stake} />
  </>
);

export const dare: Rules = {
  goal: {
    en: "Hold the most beans at the end. You start with 10, and win more by guessing what the builder will do.",
    fr: "Finissez avec le plus de haricots. Vous en avez 10 au départ, et vous en gagnez en devinant ce que fera le bâtisseur.",
  },
  steps: [
    {
      figure: (
        <>
          {row}
          {bet(158, "?", 2)}
          {bet(208, "?", 3)}
          <Person x={158} y={112} seat={1} />
          <Person x={208} y={112} seat={2} />
        </>
      ),
      title: { en: "The others bet in secret", fr: "Les autres parient en secret" },
      text: {
        en: "Stake beans on **the piece** that the builder will take, or on **a collapse**. The builder sees the stakes but not what they are on, then takes a piece and puts it on their own tower.",
        fr: "Misez des haricots sur **la pièce** que prendra le bâtisseur, ou sur **une chute**. Il voit les mises, mais pas sur quoi elles portent ; puis il prend une pièce et la pose sur sa tour.",
      },
    },
    {
      figure: (
        <>
          {row}
          <Ring x={47} y={86} width={38} height={33} />
          {bet(158, "2", 2)}
          {bet(208, "1", 3)}
          <Label x={158} y={100} tone="good">
            +2
          </Label>
          <Label x={208} y={100} tone="bad">
            −3
          </Label>
        </>
      ),
      title: { en: "If it stands", fr: "Si la tour tient" },
      text: {
        en: "The builder takes the wrong bets, and pays each right one as much as its stake. Of the beans bet on a collapse, every player still in gets one and the builder the rest.",
        fr: "Le bâtisseur ramasse les paris perdus, et paie à chaque bon pari le montant de sa mise. Sur les haricots misés sur une chute, chaque joueur en jeu en prend un et le bâtisseur garde le reste.",
      },
    },
    {
      figure: (
        <>
          <Tabletop />
          <Collapse x={52} />
          {bet(158, "2", 2)}
          {bet(208, "", 3)}
          <Cross x={208} y={54} />
          <Arrow from={[158, 84]} to={[194, 94]} bend={-12} />
          <Label x={212} y={100} tone="good">
            +2
          </Label>
        </>
      ),
      title: { en: "If it collapses", fr: "Si elle s’écroule" },
      text: {
        en: "When anything but the base touches the table, the builder is out, and those who bet on it share the other stakes. Once a single tower is left, the most beans wins, even for a player who is out.",
        fr: "Si autre chose que la base touche la table, le bâtisseur est éliminé, et ceux qui l’avaient prédit se partagent les autres mises. Dès qu’il ne reste qu’une tour, le plus riche gagne, même éliminé.",
      },
    },
  ],
  topics: [
    {
      title: finePrint,
      points: [
        choosingBases,
        {
          en: "Everyone still in who has a bean must bet: [at least 1 on a piece], and on a collapse at least as many as there are players still in.",
          fr: "Tout joueur en jeu qui a un haricot doit parier : [au moins 1 sur une pièce], et sur une chute au moins autant qu’il reste de joueurs en jeu.",
        },
        {
          en: "**Going broke pays.** A builder who, after collecting, cannot cover all the right bets takes those stakes instead.",
          fr: "**La ruine a du bon.** Un bâtisseur qui, après avoir encaissé, ne peut pas payer tous les bons paris ramasse ces mises à la place.",
        },
        {
          en: "A collapse is shared equally, whatever each staked, and odd beans go to the builder. If nobody bet on it, all keep their stakes.",
          fr: "Après une chute, le partage est égal quelle que soit la mise, et le reste va au bâtisseur. Si personne ne l’avait prédite, chacun garde sa mise.",
        },
        {
          en: "The row has a piece for each player still in. [A new piece goes where the old one was; if the bag has none, the game ends.]",
          fr: "La rangée compte une pièce par joueur en jeu. [Une nouvelle pièce prend la place de l’ancienne ; si le sac est vide, la partie s’arrête.]",
        },
        {
          en: "The owner of the last tower gets a bean from every other player who has one.",
          fr: "Le propriétaire de la dernière tour reçoit un haricot de chaque autre joueur qui en a.",
        },
      ],
    },
    building,
  ],
};
