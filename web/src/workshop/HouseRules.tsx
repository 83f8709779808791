import { Fragment } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import t from "texts:lobby";
import { FileButton } from "../app/FileButton";
import { Problem } from "../app/Notices";
import { useTask } from "../app/useTask";
import type { Variant, VariantForm } from "../protocol";
import { Icon } from "../shared/Icon";
import { changesIn } from "./Changes";
import {
  allSettings,
  isChanged,
  keyOf,
  kindOf,
  settingsOf,
  valueOf,
  withValue,
  type Setting,
} from "./edits";
import { Fields } from "./fields/Field";
import { newId } from "./kept";
import { fetchForm, readFile } from "./requests";

interface HouseRulesProps {
  variant: Variant;
  players: number;
  form: VariantForm;
  onChange: (variant: Variant) => void;
  /** Another variant takes this one's place, and may be of another game. */
  onReplace: (variant: Variant) => Promise<void>;
}

/** The workshop's numbers, on the page that sets a table up. */
export function HouseRules({ variant, players, form, onChange, onReplace }: HouseRulesProps) {
  const typed = useRef(new Map<string, unknown>()).current;
  const [loaded, setLoaded] = useState("");
  const { problem, run, clear } = useTask();
  useEffect(clear, [variant]);
  const count = changesIn(form, variant).length;

  const change = (changed: Variant, setting?: Setting) => {
    if (setting) typed.set(keyOf(setting), valueOf(changed, setting));
    onChange(changed);
  };
  /** What was typed stays, wherever the file leaves a rule as usual. */
  const load = async (file: File) => {
    const rules = await readFile(file);
    const read = await fetchForm(rules);
    const merged = allSettings(read.variant, read)
      .filter((each) => typed.has(keyOf(each)) && !isChanged(read.variant, each))
      .reduce((all, each) => withValue(all, each, typed.get(keyOf(each))), read.variant);
    await onReplace({ ...merged, players: rules.players });
    setLoaded(rules.name ?? file.name);
  };
  const reset = async () => {
    await onReplace({ game: variant.game });
    typed.clear();
    setLoaded("");
  };
  const editing = { variant, players, onChange: change };
  return (
    <details class="house-rules">
      <summary>
        <Icon name="next" />
        {t("house-rules")}{" "}
        <span class="soft">
          {count ? t("house-rules-changed", { count }) : t("house-rules-usual")}
        </span>
      </summary>
      <div class="house-rules-list">
        {form.roles.map(
          (role) =>
            kindOf(variant, role).settings.length > 0 && (
              <Fragment key={role.role}>
                <h3>{t("fact", { name: role.label, value: kindOf(variant, role).name })}</h3>
                <Fields settings={settingsOf(variant, role)} {...editing} />
              </Fragment>
            ),
        )}
        {form.roles.length > 0 && <h3>{t("setup-physics")}</h3>}
        <Fields settings={form.options.map((info) => ({ info }))} {...editing} />
      </div>
      <div class="button-row">
        <a class="button" href={`workshop/${newId()}#remix=${form.code}`}>
          <Icon name="tools" />
          {t("house-rules-workshop")}
        </a>
        <FileButton label={t("house-rules-load")} onFile={(file) => run(() => load(file))} />
        {count > 0 && (
          <button type="button" class="button quiet" onClick={() => run(reset)}>
            <Icon name="undo" />
            {t("house-rules-reset")}
          </button>
        )}
      </div>
      <p class="help" role="status">
        {loaded && !problem && t("house-rules-loaded", { name: loaded })}
      </p>
      <Problem>{problem}</Problem>
    </details>
  );
}
