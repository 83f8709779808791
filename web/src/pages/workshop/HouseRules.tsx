import { Fragment, type ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import t from "texts:lobby";
import { FileButton } from "../../ui/FileButton";
import { navigate } from "../../lib/router";
import { Problem } from "../../ui/Notices";
import { useTask } from "../../lib/useTask";
import type { Variant, VariantForm } from "../../protocol";
import { Icon } from "../../ui/Icon";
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
import { Fields, undoFieldOf } from "./fields/Field";
import { UndoButtons } from "./history";
import { newId } from "../../lib/ids";
import { fetchForm, readFile } from "./requests";
import "../../ui/folded.css";

interface HouseRulesProps {
  variant: Variant;
  players: number;
  form: VariantForm;
  onChange: (variant: Variant, field?: string) => void;
  /** Replaces the variant with another, which may be of another game. */
  onReplace: (variant: Variant) => Promise<void>;
  /** More settings, which come last. */
  children?: ComponentChildren;
}

/** Shows a variant's settings where a party's game is set up. */
export function HouseRules({
  variant,
  players,
  form,
  onChange,
  onReplace,
  children,
}: HouseRulesProps) {
  const typed = useRef(new Map<string, unknown>()).current;
  const [loaded, setLoaded] = useState("");
  const { problem, run, clear } = useTask();
  useEffect(clear, [variant]);
  const count = changesIn(form, variant).length;

  const change = (changed: Variant, setting?: Setting) => {
    if (setting) typed.set(keyOf(setting), valueOf(changed, setting));
    onChange(changed, undoFieldOf(setting));
  };
  /** Loads a rules file. Settings that the player typed stay, unless the file changes them. */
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
  // `form` may describe an earlier state of the variant, so its link is not used.
  const openWorkshop = async () => {
    navigate(`workshop/${newId()}#remix=${(await fetchForm(variant)).code}`);
  };
  const editing = { variant, players, onChange: change };
  return (
    <details class="folded house-rules">
      <summary>
        <Icon name="next" />
        {t("house-rules")}{" "}
        <span class="soft">
          {count ? t("house-rules-changed", { count }) : t("house-rules-usual")}
        </span>
      </summary>
      <div class="folded-list">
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
        {children}
      </div>
      <div class="button-row">
        <button type="button" class="button" onClick={() => run(openWorkshop)}>
          <Icon name="tools" />
          {t("house-rules-workshop")}
        </button>
        <FileButton label={t("house-rules-load")} onFile={(file) => run(() => load(file))} />
        {count > 0 && (
          <button type="button" class="button quiet" onClick={() => run(reset)}>
            {t("house-rules-reset")}
          </button>
        )}
        <UndoButtons />
      </div>
      <p class="help" role="status">
        {loaded && !problem && t("house-rules-loaded", { name: loaded })}
      </p>
      <Problem>{problem}</Problem>
    </details>
  );
}
