import { useEffect, useState } from "preact/hooks";
import t from "texts:basari";
import type { BasariView, Phrase } from "../../../protocol";
import { PhraseText } from "../../../ui/PhraseText";
import { Avatar, SeatName } from "../../../ui/seats";
import type { BoardActions } from "../../../table/board";
import { Gain } from "../art/ActionCard";
import { GemSet } from "../art/GemSet";
import { withGems, withoutGems } from "../gems";
import type { Controls } from "./controls";
import { GemTray } from "./GemTray";
import { MoveButton } from "./MoveButton";

function Haggler({ view, seat }: { view: BasariView; seat: number }) {
  const card = view.traders[view.active ?? seat]?.card ?? null;
  return (
    <div class="bz-haggler">
      <span>
        <Avatar seat={seat} />
        <SeatName seat={seat} />
      </span>
      <span class="bz-stake">
        <small>{t("plays-for")}</small>
        {view.settling && <Gain action={view.settling} card={card} event={view.event_card} />}
      </span>
    </div>
  );
}

/** Shows the two hagglers, what each would gain, and the offer to beat. */
export function Hagglers({ view }: { view: BasariView }) {
  if (!view.haggle) return null;
  const { seats, offer, offered_by: offerer } = view.haggle;
  const [left = 0, right = 1] = seats;
  const side = offerer === null ? "" : offerer === left ? "from-left" : "from-right";
  return (
    <div class="bz-hagglers">
      <Haggler view={view} seat={left} />
      <div key={offer} class={`bz-offer ${side}`}>
        <small>
          {offerer === null ? t("no-offer") : [<SeatName seat={offerer} />, `\u00a0${t("offers")}`]}
        </small>
        {offer && <GemSet gems={offer} />}
      </div>
      <Haggler view={view} seat={right} />
    </div>
  );
}

/**
 * Asks the engine to check a move. Returns its refusal, null if the move is legal, or undefined
 * until the answer arrives.
 */
function useRefusal(move: string | null, check: BoardActions["check"]): Phrase | null | undefined {
  const [answer, setAnswer] = useState<{ move: string; refusal: Phrase | null }>();
  useEffect(() => {
    if (!move) return;
    let isCurrent = true;
    void check(move).then((refusal) => isCurrent && setAnswer({ move, refusal }));
    return () => (isCurrent = false);
  }, [move]);
  return answer?.move === move ? answer.refusal : undefined;
}

export function Bargain(props: Controls & { check: BoardActions["check"] }) {
  const { view, seat, hinted, play, check } = props;
  const [hintedVerb, hintedGems = ""] = hinted;
  const [draft, setDraft] = useState(hintedGems);
  const move = draft ? `offer ${draft}` : null;
  const refusal = useRefusal(move, check);
  const { offer = "", smallest_raise: raise = null } = view.haggle ?? {};
  const purse = withoutGems(view.traders[seat]?.gems ?? "", draft);

  const advice = () => {
    if (refusal) return <PhraseText phrase={refusal} />;
    if (!raise) return t("cannot-raise");
    if (draft) return refusal === null && t("good-offer");
    return offer ? t("answering") : t("opening");
  };
  return (
    <>
      <div class="bz-trays">
        <GemTray
          name={t("purse")}
          gems={purse}
          firstKey={1}
          onTap={(colour) => purse.includes(colour) && setDraft(withGems(draft, colour))}
        />
        <GemTray
          name={t("your-offer")}
          gems={draft}
          firstKey={5}
          whenEmpty={t("tap-gems")}
          onTap={(colour) => setDraft(withoutGems(draft, colour))}
        />
      </div>
      <div class="bz-buttons">
        {offer && (
          <MoveButton shortcut="A" isHinted={hintedVerb === "accept"} onPlay={() => play("accept")}>
            {t("accept")} <GemSet gems={offer} />
          </MoveButton>
        )}
        {raise && (
          <MoveButton shortcut="M" onPlay={() => play(`offer ${raise}`)}>
            {offer ? t("smallest-raise") : t("smallest-offer")} <GemSet gems={raise} />
          </MoveButton>
        )}
        <MoveButton
          shortcut="O"
          look="gold"
          isHinted={draft !== "" && draft === hintedGems}
          onPlay={move && !refusal ? () => play(move) : null}
        >
          {t("offer")} {draft && <GemSet gems={draft} />}
        </MoveButton>
      </div>
      <p class={refusal ? "bz-note refused" : "bz-note"} role="status">
        {advice()}
      </p>
    </>
  );
}
