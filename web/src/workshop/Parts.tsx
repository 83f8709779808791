import { useState } from "preact/hooks";
import t from "texts:workshop";
import { useLoaded } from "../app/useLoaded";
import type { KindInfo, RoleInfo, RuleStep, VariantForm } from "../protocol";
import { figureOf } from "../rules/figures/parts";
import { RichText } from "../rules/RichText";
import { fetchRulebook } from "../rules/rulebook";
import { Dialog } from "../shared/Dialog";
import { Icon } from "../shared/Icon";
import { language } from "../shared/language";
import { unbroken } from "../shared/texts";
import { isChanged, kindOf, rulesOf, settingsOf, withKind } from "./edits";
import { Fields, type Editing } from "./fields/Field";

/** A card for each role of a tower game. One that is changed shows its new rule. */
export function Parts({ form, ...editing }: Editing & { form: VariantForm }) {
  const rules = rulesOf(form.variant);
  const hasRules = form.roles.length > 0 && !form.problem;
  const { value: steps = [] } = useLoaded(
    async () => (hasRules ? (await fetchRulebook(rules)).steps : []),
    [JSON.stringify(rules), hasRules, language.value],
  );
  return form.roles.map((role) => (
    <Part
      key={role.role}
      role={role}
      steps={steps}
      isAtFault={form.problem?.name === role.role}
      {...editing}
    />
  ));
}

interface PartProps extends Editing {
  role: RoleInfo;
  steps: RuleStep[];
  isAtFault: boolean;
}

function Part({ role, steps, isAtFault, ...editing }: PartProps) {
  const { variant, onChange } = editing;
  const [isChoosing, setChoosing] = useState(false);
  const kind = kindOf(variant, role);
  const settings = settingsOf(variant, role);
  const isNew = kind.kind !== role.usual || settings.some((each) => isChanged(variant, each));
  const step = steps.find(({ figure }) => figure.startsWith(`${role.role}-${kind.kind}-`));
  const choose = (chosen: KindInfo) => {
    onChange(withKind(variant, role, chosen));
    setChoosing(false);
  };
  return (
    <section class={`panel part ${isAtFault ? "at-fault" : isNew ? "changed" : ""}`}>
      <button class="part-kind" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
        <small>{role.label}</small> <strong>{kind.name}</strong>
        <Icon name="next" />
      </button>
      <Fields settings={settings} {...editing} />
      {isNew && step && (
        <div class="part-rule">
          <svg class="figure" viewBox="0 0 240 138" aria-hidden="true">
            {figureOf(step)}
          </svg>
          <p>
            <RichText text={step.text} />
          </p>
        </div>
      )}
      {isChoosing && (
        <Dialog title={role.label} onClose={() => setChoosing(false)}>
          <ul class="kinds">
            {role.kinds.map((each) => (
              <li key={each.kind}>
                <button aria-pressed={each === kind} onClick={() => choose(each)}>
                  <strong>{each.name}</strong>{" "}
                  {each.kind === role.usual && <small>{t("kind-usual")}</small>}{" "}
                  <span>{each.about}</span>{" "}
                  {each.misfit && <span class="problem">{unbroken(each.misfit)}</span>}
                </button>
              </li>
            ))}
          </ul>
          {role.kinds.some(({ misfit }) => misfit) && <p class="help">{t("kind-misfits")}</p>}
        </Dialog>
      )}
    </section>
  );
}
