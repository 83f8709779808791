import { useId, useRef, useState } from "preact/hooks";
import t from "texts:lobby";
import { FileButton } from "../app/FileButton";
import { fetchGame } from "../app/games";
import { Problem } from "../app/Notices";
import { useTask } from "../app/useTask";
import type { GameInfo, HouseRulesInfo, OptionInfo } from "../protocol";
import { api } from "../shared/api";
import { Icon } from "../shared/Icon";
import { isDefault, optionText, parseOption } from "./options";
import { Picker } from "./Picker";

type Values = Record<string, unknown>;

interface HouseRulesProps {
  game: GameInfo;
  values: Values;
  onChange: (values: Values) => void;
  onReset: () => void;
  onFile: (file: HouseRulesInfo, game: GameInfo) => void;
}

export function HouseRules({ game, values, onChange, onReset, onFile }: HouseRulesProps) {
  const details = useRef<HTMLDetailsElement>(null);
  // Fields keep what is typed in them, until a file or a reset starts a new edition of the rules.
  const [edition, setEdition] = useState({ number: 0, name: "" });
  const { problem, run } = useTask();
  const changed =
    (game.changes?.length ?? 0) +
    game.options.filter((option) => !isDefault(option, values[option.name])).length;

  const load = (file: File) =>
    run(async () => {
      const rules = await api<HouseRulesInfo>("house-rules", file);
      onFile(rules, await fetchGame(rules));
      setEdition({ number: edition.number + 1, name: rules.name ?? file.name });
    });
  const reset = () => {
    onReset();
    setEdition({ number: edition.number + 1, name: "" });
  };
  return (
    <details
      ref={details}
      class="house-rules"
      onInvalidCapture={() => (details.current!.open = true)}
    >
      <summary>
        <Icon name="next" />
        {t("house-rules")}{" "}
        <span class="soft">
          {changed ? t("house-rules-changed", { count: changed }) : t("house-rules-usual")}
        </span>
      </summary>
      <div key={edition.number} class="house-rules-list">
        {game.options.map((option) => (
          <Option
            key={option.name}
            option={option}
            value={values[option.name]}
            onChange={(value) => onChange({ ...values, [option.name]: value })}
          />
        ))}
      </div>
      <div class="button-row">
        <FileButton label={t("house-rules-load")} onFile={load} />
        {changed > 0 && (
          <button type="button" class="button quiet" onClick={reset}>
            <Icon name="undo" />
            {t("house-rules-reset")}
          </button>
        )}
      </div>
      <p class="help" role="status">
        {edition.name && !problem && t("house-rules-loaded", { name: edition.name })}
      </p>
      <Problem>{problem}</Problem>
    </details>
  );
}

interface OptionProps {
  option: OptionInfo;
  value: unknown;
  onChange: (value: unknown) => void;
}

function Option({ option, value, onChange }: OptionProps) {
  const id = useId();
  const current = value ?? option.default;
  if (option.kind === "choice") {
    const labels = new Map(option.values?.map((each) => [each.value, each.label]));
    return (
      <Picker
        label={option.label}
        help={option.help}
        values={[...labels.keys()]}
        name={(each) => labels.get(each)!}
        value={current as string}
        onPick={onChange}
      />
    );
  }
  if (option.kind === "data" && value === undefined) return null;
  return (
    <div class="option">
      <label for={id}>{option.label}</label>
      {option.kind === "data" ? (
        <output id={id}>{t("from-file")}</output>
      ) : option.kind === "switch" ? (
        <input
          id={id}
          type="checkbox"
          aria-describedby={`${id}-help`}
          checked={current === true}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      ) : (
        <TypedOption id={id} option={option} value={current} onChange={onChange} />
      )}
      <p id={`${id}-help`} class="help">
        {option.help}
      </p>
    </div>
  );
}

function TypedOption({ id, option, value, onChange }: OptionProps & { id: string }) {
  const [typed, setTyped] = useState<{ text: string; problem?: string }>({
    text: optionText(value),
  });
  const read = (field: HTMLInputElement) => {
    const parsed = parseOption(option, field.value);
    field.setCustomValidity(parsed.problem ?? "");
    setTyped({ text: field.value, problem: parsed.problem });
    onChange(parsed.value);
  };
  return (
    <>
      <input
        id={id}
        class={`field ${option.kind}`}
        inputMode={option.kind === "number" ? "numeric" : "text"}
        autocomplete="off"
        spellcheck={false}
        placeholder={optionText(option.default) || "auto"}
        aria-describedby={`${id}-help`}
        aria-invalid={Boolean(typed.problem)}
        value={typed.text}
        onInput={(event) => read(event.currentTarget)}
      />
      <Problem>{typed.problem}</Problem>
    </>
  );
}
