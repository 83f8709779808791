import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import lobbyText from "texts:lobby";
import t from "texts:workshop";
import { Lazy } from "../../../ui/Notices";
import { optionText } from "../../../lib/options";
import { Picker } from "../../../ui/Picker";
import type { OptionInfo, Variant } from "../../../protocol";
import { Dialog } from "../../../ui/Dialog";
import { Stepper } from "../../../ui/Stepper";
import type { Box } from "../box/box";
import { isSame, keyOf, valueOf, withValue, type Setting } from "../edits";
import { GemsField } from "./GemsField";
import "./fields.css";

/** A number that can be this large is a length, and is stepped by 10 mm. */
const LARGE = 10_000;

export interface Editing {
  variant: Variant;
  players: number;
  onChange: (variant: Variant, setting?: Setting) => void;
}

/** Names the field for the undo history. Each edit of a box or a deck is a step of its own. */
export function undoFieldOf(setting?: Setting): string | undefined {
  return setting && setting.info.kind !== "data" ? keyOf(setting) : undefined;
}

export function Fields({
  settings,
  variant,
  players,
  onChange,
}: Editing & { settings: Setting[] }) {
  return settings.map((setting) => (
    <Field
      key={keyOf(setting)}
      info={setting.info}
      game={variant.game}
      players={players}
      value={valueOf(variant, setting)}
      onChange={(value) => onChange(withValue(variant, setting, value), setting)}
    />
  ));
}

interface FieldProps {
  info: OptionInfo;
  game: string;
  players: number;
  value: unknown;
  onChange: (value: unknown) => void;
}

function Field(props: FieldProps) {
  const { info, players, value, onChange } = props;
  const id = useId();
  if (info.kind === "choice") {
    const labels = new Map(info.values?.map((each) => [each.value, each.label]));
    return (
      <Picker
        label={info.label}
        help={info.help}
        values={[...labels.keys()]}
        name={(each) => labels.get(each)!}
        value={value as string}
        onPick={onChange}
      />
    );
  }
  const given = info.per_seat && Array.isArray(value) ? (value as unknown[]) : undefined;
  const bySeat = given && Array.from({ length: players }, (_, seat) => given[seat] ?? given.at(-1));
  return (
    <div class={isSame(value, info.default) ? "option" : "option changed"}>
      <label for={id}>{info.label}</label>
      {!bySeat && <Control {...props} id={id} label={info.label} />}
      {bySeat?.map((each, seat) => {
        const name = t("seat", { number: seat + 1 });
        return (
          <div key={seat} class="option-seat">
            <span>{name}</span>
            <Control
              {...props}
              label={lobbyText("fact", { name: info.label, value: name })}
              value={each}
              onChange={(changed) => onChange(bySeat.with(seat, changed))}
            />
          </div>
        );
      })}
      {info.help && <p class="help">{info.help}</p>}
      {info.per_seat && (players > 1 || bySeat) && (
        <label class="option-by-seat">
          <input
            type="checkbox"
            checked={Boolean(bySeat)}
            onChange={() => onChange(bySeat ? bySeat[0] : Array(players).fill(value))}
          />
          {t("by-seat")}
        </label>
      )}
    </div>
  );
}

function Control(props: FieldProps & { id?: string; label: string }) {
  const { id, label, info, game, value, onChange } = props;
  const range = { low: info.low ?? 0, high: info.high ?? LARGE };
  if (info.kind === "number") {
    const step = range.high >= LARGE ? 10 : 1;
    return <Stepper {...range} {...{ label, step, onChange }} value={value as number} />;
  }
  if (info.kind === "numbers") {
    const numbers = value as number[];
    return (
      <div class="option-steppers">
        {numbers.map((number, place) => (
          <Stepper
            key={place}
            {...range}
            label={`${label} ${place + 1}`}
            value={number}
            onChange={(changed) => onChange(numbers.with(place, changed))}
          />
        ))}
      </div>
    );
  }
  if (info.kind === "switch") {
    return (
      <input id={id} type="checkbox" checked={value === true} onChange={() => onChange(!value)} />
    );
  }
  if (info.kind === "data") return <DataControl {...props} />;
  if (game === "basari") {
    return <GemsField label={label} gems={value as string} onChange={onChange} />;
  }
  return (
    <input
      id={id}
      class="field"
      aria-label={label}
      autocomplete="off"
      spellcheck={false}
      value={optionText(value)}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** Returns the editor of a box or a deck. Other data options can only be set from a file. */
function editorOf({ info, game, value, onChange }: FieldProps): ComponentChildren {
  if (info.name === "pieces") {
    return (
      <Lazy load={() => import("../box/BoxEditor")}>
        {({ BoxEditor }) => <BoxEditor value={value as Box} onChange={onChange} />}
      </Lazy>
    );
  }
  if (game !== "basari") return null;
  return (
    <Lazy load={() => import("./DeckEditor")}>
      {({ DeckEditor }) => (
        <DeckEditor
          deck={info.name === "gem_cards" ? "gems" : "events"}
          cards={value as string[]}
          onChange={onChange}
        />
      )}
    </Lazy>
  );
}

function DataControl(props: FieldProps) {
  const { info, value, onChange } = props;
  const [isOpen, setOpen] = useState(false);
  const editor = editorOf(props);
  const isUsual = isSame(value, info.default);
  const reset = !isUsual && (
    <button type="button" class="button" onClick={() => onChange(info.default)}>
      {t("reset-named", { name: info.label })}
    </button>
  );
  return (
    <span class="button-row">
      {!editor && (reset || lobbyText("house-rules-usual"))}
      {editor && (
        <button
          type="button"
          class="button"
          aria-label={t("edit-named", { name: info.label })}
          onClick={() => setOpen(true)}
        >
          {t("edit")}
        </button>
      )}
      {isOpen && (
        <Dialog title={info.label} onClose={() => setOpen(false)} wide>
          {editor}
          {info.name !== "pieces" && reset}
        </Dialog>
      )}
    </span>
  );
}
