import { useState } from "preact/hooks";
import basariText from "texts:basari";
import t from "texts:workshop";
import { Picker } from "../../../ui/Picker";
import { describeGems, GEM_COLOURS, Gems } from "../../../ui/Gem";
import { Icon } from "../../../ui/Icon";
import { Stepper } from "../../../ui/Stepper";
import { UndoButtons } from "../history";
import { GemsField } from "./GemsField";

const EVENTS = ["certificate", "money", "gems", "score", "dividend", "swap"] as const;
const MOST_COPIES = 500;
const MOST_MONEY = 999;

type EventKind = (typeof EVENTS)[number];

interface DeckEditorProps {
  deck: "gems" | "events";
  cards: string[];
  onChange: (cards: string[]) => void;
}

/** Edits one of Basari's decks, as a number of copies of each card. */
export function DeckEditor({ deck, cards, onChange }: DeckEditorProps) {
  // A card of which none is left stays in the list, so that it can be put back.
  const [seen, setSeen] = useState(cards);
  const listed = [...new Set([...seen, ...cards])];
  const copies = (card: string) => cards.filter((each) => each === card).length;
  const setCopies = (changed: string, count: number, order = listed) =>
    onChange(
      order.flatMap((card) => Array<string>(card === changed ? count : copies(card)).fill(card)),
    );
  const add = (card: string) => {
    const order = [...new Set([...listed, card])];
    setSeen(order);
    setCopies(card, copies(card) + 1, order);
  };
  const empty = () => {
    setSeen([]);
    onChange([]);
  };
  return (
    <>
      <div class="editor-bar">
        <p role="status">{t("deck-size", { count: cards.length })}</p>
        <UndoButtons />
        <button type="button" class="button" disabled={!cards.length} onClick={empty}>
          {t("deck-empty")}
        </button>
      </div>
      {!cards.length && <p class="soft">{t("deck-is-empty")}</p>}
      <ul class="deck">
        {listed.map((card) => {
          const { words, gems } = faceOf(card);
          return (
            <li key={card} class={copies(card) ? "" : "soft"}>
              <span>
                {words} <Gems gems={gems} />
              </span>
              <Stepper
                label={`${words} ${describeGems(gems)}`.trim()}
                low={0}
                high={MOST_COPIES - cards.length + copies(card)}
                value={copies(card)}
                onChange={(count) => setCopies(card, count)}
              />
            </li>
          );
        })}
      </ul>
      {cards.length < MOST_COPIES && <NewCard deck={deck} onAdd={add} />}
    </>
  );
}

function faceOf(card: string): { words: string; gems: string } {
  const [head = "", detail = ""] = card.split(":");
  const kind = EVENTS.find((each) => each === head);
  if (!kind) return { words: t("deck-money", { count: Number(head) }), gems: detail };
  const name = basariText(`card-${kind}`);
  if (kind !== "money") return { words: name, gems: detail === "all" ? "RYGB" : detail };
  return { words: `${name} ${t("deck-money", { count: Number(detail) })}`, gems: "" };
}

function NewCard({ deck, onAdd }: { deck: "gems" | "events"; onAdd: (card: string) => void }) {
  const [event, setEvent] = useState<EventKind>("money");
  const [money, setMoney] = useState(5);
  const [gems, setGems] = useState("RY");
  const [picked, setPicked] = useState("R");
  const kind = deck === "events" ? event : undefined;
  const colours = kind === "score" ? [...GEM_COLOURS, "all" as const] : GEM_COLOURS;
  const colour = colours.find((each) => each === picked) ?? "R";
  const details = { certificate: [], swap: [], money, gems, score: colour, dividend: colour };
  const card = kind ? [kind, details[kind]].flat().join(":") : `${money}:${gems}`;
  const hasGems = !kind || kind === "gems";
  return (
    <section class="new-card">
      <h3>{t("deck-new")}</h3>
      {kind && (
        <Picker
          label={t("deck-kind")}
          values={EVENTS}
          name={(each) => basariText(`card-${each}`)}
          value={kind}
          onPick={setEvent}
        />
      )}
      {(!kind || kind === "money") && (
        <div class="option">
          <b>{t("deck-millions")}</b>
          <Stepper
            label={t("deck-millions")}
            low={0}
            high={MOST_MONEY}
            value={money}
            onChange={setMoney}
          />
        </div>
      )}
      {hasGems && <GemsField label={t("deck-new")} gems={gems} onChange={setGems} />}
      {(kind === "score" || kind === "dividend") && (
        <Picker
          label={t("deck-colour")}
          values={colours}
          name={(each) => t(`colour-${each}`)}
          value={colour}
          onPick={setPicked}
        />
      )}
      <button type="button" class="button" disabled={hasGems && !gems} onClick={() => onAdd(card)}>
        <Icon name="plus" /> {t("deck-add")}
      </button>
    </section>
  );
}
