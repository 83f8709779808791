import type { ComponentChildren } from "preact";
import { Coins, Jewels, Lamp } from "../../basari/art/icons";
import { GemShape } from "../../shared/Gem";
import { Arrow, Bubble, Card, Cross, Crown, Label, Person } from "../figures/props";
import type { Rules } from "../rules";

function GemRow({ x, y, gems, size = 14 }: { x: number; y: number; gems: string; size?: number }) {
  return (
    <>
      {[...gems].map((colour, index) => (
        <g
          key={index}
          transform={`translate(${x + (index - gems.length / 2) * size} ${y - size / 2}) scale(${size / 32})`}
        >
          <GemShape colour={colour} />
        </g>
      ))}
    </>
  );
}

function ActionCard(props: { x: number; y: number; turn?: number; children: ComponentChildren }) {
  return (
    <Card x={props.x} y={props.y} turn={props.turn}>
      <svg x="-14" y="-14" width="28" height="28">
        {props.children}
      </svg>
    </Card>
  );
}

const choosing = (
  <g transform="scale(1.4)">
    <ActionCard x={36} y={38} turn={-7}>
      <Coins />
    </ActionCard>
    <ActionCard x={86} y={34}>
      <Lamp />
    </ActionCard>
    <ActionCard x={136} y={38} turn={7}>
      <Jewels />
    </ActionCard>
    <Label x={38} y={82}>
      +5
    </Label>
    <Label x={86} y={80}>
      ?
    </Label>
    <GemRow x={134} y={77} gems="RYY" size={13} />
  </g>
);

const revealing = (
  <>
    {[36, 104, 126, 174, 196, 218].map((x, seat) => (
      <Person key={x} x={x} y={92} seat={seat} />
    ))}
    <ActionCard x={36} y={32}>
      <Coins />
    </ActionCard>
    <ActionCard x={115} y={32}>
      <Lamp />
    </ActionCard>
    <ActionCard x={196} y={32}>
      <Jewels />
    </ActionCard>
    <path class="figure-line good" d="M27 113l6 7l12-14" />
    <Arrow from={[100, 108]} to={[130, 108]} />
    <Arrow from={[130, 120]} to={[100, 120]} />
    <Cross x={196} y={113} />
  </>
);

const haggling = (
  <>
    <Person x={22} y={122} seat={0} />
    <Person x={218} y={122} seat={1} />
    <Bubble x={64} y={40} width={34}>
      <GemRow x={0} y={-18} gems="B" size={18} />
    </Bubble>
    <Bubble x={176} y={60} width={34}>
      <GemRow x={0} y={-18} gems="R" size={18} />
    </Bubble>
    <Bubble x={64} y={84} width={50}>
      <GemRow x={0} y={-18} gems="GB" size={18} />
    </Bubble>
    <Bubble x={176} y={104} width={34}>
      <path class="figure-line good" d="M-7-18l5 5l9-11" />
    </Bubble>
    <Arrow from={[88, 22]} to={[152, 38]} />
    <Arrow from={[152, 48]} to={[96, 62]} />
    <Arrow from={[96, 72]} to={[152, 86]} />
  </>
);

const scoring = (
  <>
    {[..."RYGB"].map((colour, index) => (
      <g key={colour} transform={`translate(${36 + index * 56} 0)`}>
        <Crown x={0} y={36} />
        <GemRow x={0} y={64} gems={colour} size={44} />
        <Label x={0} y={108}>
          +{14 - 2 * index}
        </Label>
      </g>
    ))}
  </>
);

export const basari: Rules = {
  goal: {
    en: "Be the richest gem trader after three rounds. Most of the money comes from holding the most gems of a colour.",
    fr: "Soyez le plus riche des joailliers après trois manches. L’essentiel de l’argent va à qui possède le plus de pierres d’une couleur.",
  },
  steps: [
    {
      figure: choosing,
      title: { en: "Choose in secret", fr: "Choisissez en secret" },
      text: {
        en: "Each turn you get a face-up card showing money and gems. Everyone picks one action: the **money** on their card, an **event** card, or the **gems** on their card.",
        fr: "À chaque tour vous recevez une carte visible : une somme et des pierres. Chacun choisit une action : l’**argent** de sa carte, une carte **événement**, ou les **pierres** de sa carte.",
      },
    },
    {
      figure: revealing,
      title: { en: "Hope to be alone", fr: "Espérez être seul" },
      text: {
        en: "**Alone** on an action, you do it. If there are **two** of you, you haggle for it. With **three or more**, nobody gets it.",
        fr: "**Seul** sur une action, vous la faites. À **deux**, vous la marchandez. À **trois ou plus**, personne ne l’obtient.",
      },
    },
    {
      figure: haggling,
      title: { en: "Haggle with gems", fr: "Marchandez en pierres" },
      text: {
        en: "Offer gems until one of you accepts: they get the gems, the other gets the action. Each offer must have **more gems**, or as many but better: {R} over {Y} over {G} over {B}.",
        fr: "Offrez des pierres jusqu’à ce que l’un accepte : il prend les pierres, l’autre fait l’action. Chaque offre doit avoir **plus de pierres**, ou autant mais meilleures : {R} puis {Y} puis {G} puis {B}.",
      },
    },
    {
      figure: scoring,
      title: { en: "Lead a colour", fr: "Dominez une couleur" },
      text: {
        en: "When a round ends, whoever has the most of a colour earns **14, 12, 10 or 8 million**, and hands half of those gems back.",
        fr: "En fin de manche, qui a le plus de pierres d’une couleur gagne **14, 12, 10 ou 8 millions**, et rend la moitié de ces pierres.",
      },
    },
  ],
  topics: [
    {
      title: { en: "Turns and actions", fr: "Tours et actions" },
      points: [
        {
          en: "You start with three gems of each colour. A round has 8, 7 or 6 turns with 3, 4 or 5 players. [Gems, money and kept cards are public.]",
          fr: "Vous commencez avec trois pierres de chaque couleur. Une manche dure 8, 7 ou 6 tours à 3, 4 ou 5 joueurs. [Pierres, argent et cartes gardées sont publics.]",
        },
        {
          en: "[Actions are settled in order: money, event, gems. If the reserve runs short, you take what is there.]",
          fr: "[Les actions se règlent dans l’ordre : argent, événement, pierres. Si la réserve ne suffit pas, on prend ce qui reste.]",
        },
        {
          en: "**Five players** have a fourth action, the free one, which is never cancelled. Alone, you give back one gem and take any two. Otherwise each takes one, poorest first.",
          fr: "**À cinq**, une quatrième action, l’action libre, n’est jamais annulée. Seul, vous rendez une pierre et en prenez deux au choix. À plusieurs, chacun en prend une, du plus pauvre au plus riche.",
        },
        {
          en: "**Two players** take turns being active, for 10 turns a round. The other guesses two actions in order: a right first guess cancels the action, and a right second guess starts a haggle for it. [Both decide at the same time, and the first seat starts every round.]",
          fr: "**À deux**, chacun est actif à son tour, sur 10 tours par manche. L’autre devine deux actions, dans l’ordre : si la première est la bonne, l’action est annulée ; si c’est la seconde, on la marchande. [Les deux décident en même temps, et le premier joueur commence chaque manche.]",
        },
      ],
    },
    {
      title: { en: "Haggling", fr: "Le marchandage" },
      points: [
        {
          en: "The poorer player opens: the one with fewer reds, [then yellows, greens, blues, money, then the earlier seat. An opener with no gems gives way for nothing.]",
          fr: "Le plus pauvre ouvre : celui qui a le moins de rouges, [puis de jaunes, de vertes, de bleues, d’argent, puis le premier assis. S’il n’a aucune pierre, il cède l’action pour rien.]",
        },
        {
          en: "Number comes first, then the best colour: {BBB} beats {RR}, and {RBB} beats {YYY}.",
          fr: "Le nombre compte d’abord, puis la meilleure couleur : {BBB} l’emporte sur {RR}, et {RBB} sur {YYY}.",
        },
        {
          en: "A new offer replaces your last one entirely. Only the accepted offer changes hands.",
          fr: "Une nouvelle offre remplace entièrement la précédente. Seule l’offre acceptée change de mains.",
        },
      ],
    },
    {
      title: { en: "Event cards", fr: "Les cartes événement" },
      points: [
        {
          en: "Take the face-up card, or draw the top of the pile unseen. [The effects and the mix below are ours.]",
          fr: "Prenez la carte visible, ou piochez à l’aveugle. [Les effets et la répartition ci-dessous sont les nôtres.]",
        },
        {
          en: "**Certificate** (14 cards): kept for the scoring, where the most earn 10 million and the second most 4.",
          fr: "**Certificat** (14 cartes) : gardé pour le décompte, où le plus grand nombre rapporte 10 millions et le suivant 4.",
        },
        {
          en: "**Bonus** (6): 5 to 8 million. **Gift** (6): the gems shown.",
          fr: "**Prime** (6) : de 5 à 8 millions. **Don** (6) : les pierres indiquées.",
        },
        {
          en: "**Scoring** (5): one colour, or all four, is scored at once for everyone, gems handed back included.",
          fr: "**Décompte** (5) : une couleur, ou les quatre, est décomptée aussitôt pour tous, pierres rendues comprises.",
        },
        {
          en: "**Dividend** (4): when the round ends, 1 million for each gem of that colour that you hold.",
          fr: "**Dividende** (4) : en fin de manche, 1 million par pierre de cette couleur en votre possession.",
        },
        {
          en: "**Swap** (4): you may give a player one gem and take one of another colour.",
          fr: "**Échange** (4) : vous pouvez donner une pierre à un joueur et lui en prendre une d’une autre couleur.",
        },
        {
          en: "[An empty pile is rebuilt from the discards.]",
          fr: "[Une pioche vide est reformée avec la défausse.]",
        },
      ],
    },
    {
      title: { en: "Scoring", fr: "Le décompte" },
      points: [
        {
          en: "Dividends are paid first, then the colours, then certificates. You need at least one gem or certificate to be paid.",
          fr: "On paie d’abord les dividendes, puis les couleurs, puis les certificats. Il faut au moins une pierre ou un certificat pour être payé.",
        },
        {
          en: "Tied leaders share the sum, and each hands back half. [Shares round down; gems handed back round up.]",
          fr: "Les ex æquo se partagent la somme, et chacun rend la moitié. [Les parts s’arrondissent en dessous, les pierres rendues au-dessus.]",
        },
        {
          en: "[Players tied for the most certificates share both sums, and nobody is second. Certificates and dividends are then discarded.]",
          fr: "[Les premiers ex æquo aux certificats se partagent les deux sommes, et personne n’est second. Certificats et dividendes sont ensuite défaussés.]",
        },
        {
          en: "[A tie for the most money goes to the most gems], and is otherwise shared.",
          fr: "[À égalité d’argent, le plus grand nombre de pierres l’emporte] ; sinon la victoire est partagée.",
        },
      ],
    },
  ],
};
