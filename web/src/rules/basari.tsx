import type { ComponentChildren } from "preact";
import t from "texts:basari-rules";
import { Coins, Jewels, Lamp } from "../games/basari/art/icons";
import { GemShape } from "../ui/Gem";
import { listed } from "../lib/texts";
import { Arrow, Bubble, Card, Cross, Crown, Label, Person } from "../ui/figures/props";
import type { Rules } from "./rules";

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

const scoring = (payouts: number[]) => (
  <>
    {[..."RYGB"].map((colour, index) => (
      <g key={colour} transform={`translate(${36 + index * 56} 0)`}>
        <Crown x={0} y={36} />
        <GemRow x={0} y={64} gems={colour} size={44} />
        <Label x={0} y={108}>
          +{payouts[index]}
        </Label>
      </g>
    ))}
  </>
);

/** Basari's house rules, as the server lists them. `turns` is null while it depends on the players. */
export interface BasariOptions {
  rounds: number;
  turns: number | null;
  gems: string | string[];
  shortage: string;
  offer_order: string;
  payouts: [number, number, number, number];
  certificate_payouts: [number, number];
  keep_certificates: boolean;
  event_cards: string[];
}

function startingGems(gems: BasariOptions["gems"]): string {
  if (gems === "RRRYYYGGGBBB") return t("start-usual");
  const shown = (hand: string) => (hand ? `<${hand.toUpperCase()}>` : t("start-none"));
  if (typeof gems === "string") return t("start-same", { gems: shown(gems) });
  return t("start-by-seat", { gems: listed(gems.map(shown)) });
}

export function basari(options: BasariOptions): Rules {
  const { rounds, turns, shortage, offer_order: order, payouts } = options;
  const [red, yellow, green, blue] = payouts;
  const [first, second] = options.certificate_payouts;
  const cards = (kind: string) =>
    options.event_cards.filter((card) => card.startsWith(kind)).length;
  const length = turns === null ? t("length-usual") : t("length-set", { turns });
  return {
    goal: t("goal", { rounds }),
    steps: [
      { figure: choosing, title: t("choose"), text: t("choose-text") },
      { figure: revealing, title: t("alone"), text: t("alone-text") },
      { figure: haggling, title: t("haggle"), text: t("haggle-text", { order }) },
      {
        figure: scoring(payouts),
        title: t("lead"),
        text: t("lead-text", { red, yellow, green, blue }),
      },
    ],
    topics: [
      {
        title: t("turns"),
        points: [
          t("turns-start", { start: startingGems(options.gems), length }),
          t("turns-order", { shortage }),
          t("turns-five"),
          t("turns-two"),
        ],
      },
      {
        title: t("haggling"),
        points: [t("haggling-opener"), t("haggling-ranking", { order }), t("haggling-replaces")],
      },
      {
        title: t("events"),
        points: [
          t("events-choice"),
          t("events-certificate", { certificate: cards("certificate"), first, second }),
          t("events-bonus", { money: cards("money"), gems: cards("gems") }),
          t("events-scoring", { score: cards("score") }),
          t("events-dividend", { dividend: cards("dividend") }),
          t("events-swap", { swap: cards("swap") }),
          t("events-empty"),
        ],
      },
      {
        title: t("scoring"),
        points: [
          t("scoring-order"),
          t("scoring-ties"),
          t("scoring-certificates", { keeps: String(options.keep_certificates) }),
          t("scoring-winner"),
        ],
      },
    ],
  };
}
