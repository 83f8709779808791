/** The controls for moves made by picking gems: a swap, and the free action's trade and take. */
import { useContext, useState } from "preact/hooks";
import t from "texts:basari";
import { PhraseText } from "../../../ui/PhraseText";
import { Avatar, seatName, TableContext } from "../../../ui/seats";
import { withGems, withoutGems } from "../gems";
import { choiceOf, type Controls } from "./controls";
import { GemTray } from "./GemTray";
import { MoveButton } from "./MoveButton";

function Pass({ hinted, play }: Controls) {
  return (
    <MoveButton shortcut="P" isHinted={hinted[0] === "pass"} onPlay={() => play("pass")}>
      {t("pass")}
    </MoveButton>
  );
}

/** Shows the Pass and confirm buttons, and the engine's label or refusal for the move so far. */
function ConfirmMove(props: Controls & { move: string; name: string }) {
  const choice = choiceOf(props, props.move);
  return (
    <>
      <div class="bz-buttons">
        <Pass {...props} />
        <MoveButton
          shortcut="O"
          look="gold"
          isHinted={props.hinted.join(" ") === props.move}
          onPlay={choice && !choice.refusal ? () => props.play(choice.move) : null}
        >
          {props.name}
        </MoveButton>
      </div>
      <p class={choice?.refusal ? "bz-note refused" : "bz-note"} role="status">
        {choice ? <PhraseText phrase={choice.refusal ?? choice.label} /> : t("pick-all")}
      </p>
    </>
  );
}

function GiveTray(props: Controls & { given: string; onTap: (colour: string) => void }) {
  const gems = props.view.traders[props.seat]?.gems ?? "";
  return (
    <GemTray name={t("give")} gems={gems} picked={props.given} firstKey={1} onTap={props.onTap} />
  );
}

export function Swap(props: Controls) {
  const { view, choices, hinted } = props;
  const { table } = useContext(TableContext);
  const swaps = choices.filter((choice) => choice.verb === "swap");
  const rivals = [...new Set(swaps.map((choice) => Number(choice.args[1])))];
  const [given, setGiven] = useState(hinted[1] ?? "");
  const [rival, setRival] = useState(Number(hinted[2] ?? rivals[0]));
  const [taken, setTaken] = useState(hinted[3] ?? "");
  return (
    <>
      <div class="bz-partners" role="group" aria-label={t("swap-with")}>
        {rivals.map((other) => (
          <button
            key={other}
            type="button"
            class="bz-pick"
            aria-pressed={other === rival}
            onClick={() => setRival(other)}
          >
            <Avatar seat={other} />
            <bdi>{seatName(table, other)}</bdi>
          </button>
        ))}
      </div>
      <div class="bz-trays">
        <GiveTray {...props} given={given} onTap={setGiven} />
        <GemTray
          name={t("take-from", { name: seatName(table, rival) })}
          gems={view.traders[rival]?.gems ?? ""}
          picked={taken}
          firstKey={5}
          onTap={setTaken}
        />
      </div>
      <ConfirmMove {...props} move={`swap ${given} ${rival} ${taken}`} name={t("swap")} />
    </>
  );
}

export function Trade(props: Controls) {
  const [given, setGiven] = useState(props.hinted[1] ?? "");
  const [taken, setTaken] = useState(props.hinted[2] ?? "");
  // With two gems picked, a tap on a picked colour removes it. Any other replaces the older pick.
  const tap = (colour: string) => {
    const isPutBack = taken.length === 2 && taken.includes(colour);
    setTaken(isPutBack ? withoutGems(taken, colour + colour) : (taken + colour).slice(-2));
  };
  return (
    <>
      <div class="bz-trays">
        <GiveTray {...props} given={given} onTap={setGiven} />
        <GemTray
          name={t("take-two")}
          gems={withGems(props.view.reserve, given)}
          picked={taken}
          firstKey={5}
          onTap={tap}
        />
      </div>
      <ConfirmMove {...props} move={`trade ${given} ${withGems("", taken)}`} name={t("trade")} />
    </>
  );
}

export function Take(props: Controls) {
  const [asked, setAsked] = useState("");
  const refusalOf = (colour: string) => choiceOf(props, `take ${colour}`)?.refusal;
  const refusal = refusalOf(asked);
  return (
    <>
      <div class="bz-trays">
        <GemTray
          name={t("take-one")}
          gems={props.view.reserve}
          firstKey={1}
          hinted={props.hinted[1]}
          onTap={(colour) => (refusalOf(colour) ? setAsked(colour) : props.play(`take ${colour}`))}
        />
      </div>
      <div class="bz-buttons">
        <Pass {...props} />
      </div>
      <p class="bz-note refused" role="status">
        {refusal && <PhraseText phrase={refusal} />}
      </p>
    </>
  );
}
