import type { Ref } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import t from "texts:workshop";
import { useLoaded } from "../../lib/useLoaded";
import type { KindInfo, RoleInfo, RuleStep, VariantForm } from "../../protocol";
import { figureOf } from "../../ui/figures/parts";
import { RichText } from "../../ui/RichText";
import { fetchRulebook } from "../../lib/rulebook";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { language } from "../../lib/language";
import { unbroken } from "../../lib/texts";
import { isChanged, kindOf, rulesOf, settingsOf, withKind } from "./edits";
import { Fields, type Editing } from "./fields/Field";

/** The kind of a role that no part fills. */
const NONE = "none";

/**
 * Shows a card for each part of a tower game. A changed part also shows its new rule. The roles
 * that are empty, as they are in the game that the variant starts from, share one button.
 */
export function Parts({ form, ...editing }: Editing & { form: VariantForm }) {
  const { variant, onChange } = editing;
  const rules = rulesOf(form.variant);
  const hasRules = form.roles.length > 0 && !form.problem;
  const { value: steps = [] } = useLoaded(
    async () => (hasRules ? (await fetchRulebook(rules)).steps : []),
    [JSON.stringify(rules), hasRules, language.value],
  );
  // The role that was just filled or emptied, whose card or button should take the focus.
  const [chosen, setChosen] = useState<{ role: RoleInfo["role"] }>();
  const focused = useRef<HTMLButtonElement>(null);
  useEffect(() => focused.current?.focus(), [chosen]);
  const choose = (role: RoleInfo, kind: KindInfo) => {
    onChange(withKind(variant, role, kind));
    setChosen({ role: role.role });
  };
  const unused = form.roles.filter(
    (role) => role.usual === NONE && kindOf(variant, role).kind === NONE,
  );
  const refFor = (...roles: RoleInfo[]) =>
    roles.some(({ role }) => role === chosen?.role) ? focused : undefined;
  return (
    <>
      {form.roles.map(
        (role) =>
          !unused.includes(role) && (
            <Part
              key={role.role}
              role={role}
              steps={steps}
              isAtFault={form.problem?.name === role.role}
              buttonRef={refFor(role)}
              onChoose={choose}
              {...editing}
            />
          ),
      )}
      {unused.length > 0 && (
        <AddRule roles={unused} buttonRef={refFor(...unused)} onChoose={choose} />
      )}
    </>
  );
}

interface Choosing {
  buttonRef?: Ref<HTMLButtonElement>;
  onChoose: (role: RoleInfo, kind: KindInfo) => void;
}

interface PartProps extends Editing, Choosing {
  role: RoleInfo;
  steps: RuleStep[];
  isAtFault: boolean;
}

function Part({ role, steps, isAtFault, buttonRef, onChoose, ...editing }: PartProps) {
  const { variant } = editing;
  const [isChoosing, setChoosing] = useState(false);
  const kind = kindOf(variant, role);
  const settings = settingsOf(variant, role);
  const isNew = kind.kind !== role.usual || settings.some((each) => isChanged(variant, each));
  const step = steps.find(({ figure }) => figure.startsWith(`${role.role}-${kind.kind}-`));
  const choose = (chosen: KindInfo) => {
    onChoose(role, chosen);
    setChoosing(false);
  };
  return (
    <section class={`panel part ${isAtFault ? "at-fault" : isNew ? "changed" : ""}`}>
      <button
        ref={buttonRef}
        class="part-kind"
        aria-haspopup="dialog"
        onClick={() => setChoosing(true)}
      >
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
          <Kinds kinds={role.kinds} current={kind} usual={role.usual} onChoose={choose} />
          <MisfitHelp roles={[role]} />
        </Dialog>
      )}
    </section>
  );
}

/** Offers the parts of all the roles that are empty. */
function AddRule({ roles, buttonRef, onChoose }: Choosing & { roles: RoleInfo[] }) {
  const [isOpen, setOpen] = useState(false);
  const choose = (role: RoleInfo, kind: KindInfo) => {
    onChoose(role, kind);
    setOpen(false);
  };
  return (
    <>
      <button ref={buttonRef} class="add-rule" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="plus" /> <strong>{t("add-rule")}</strong>{" "}
        <small>{roles.map(({ label }) => label).join(" · ")}</small>
      </button>
      {isOpen && (
        <Dialog title={t("add-rule")} onClose={() => setOpen(false)}>
          {roles.map((role) => (
            <section key={role.role} class="role-kinds" aria-label={role.label}>
              <h3>{role.label}</h3>
              <Kinds
                kinds={role.kinds.filter(({ kind }) => kind !== NONE)}
                onChoose={(kind) => choose(role, kind)}
              />
            </section>
          ))}
          <MisfitHelp roles={roles} />
        </Dialog>
      )}
    </>
  );
}

interface KindsProps {
  kinds: KindInfo[];
  current?: KindInfo;
  usual?: string;
  onChoose: (kind: KindInfo) => void;
}

function Kinds({ kinds, current, usual, onChoose }: KindsProps) {
  return (
    <ul class="kinds">
      {kinds.map((each) => (
        <li key={each.kind}>
          <button aria-pressed={current && each === current} onClick={() => onChoose(each)}>
            <strong>{each.name}</strong> {each.kind === usual && <small>{t("kind-usual")}</small>}{" "}
            <span>{each.about}</span>{" "}
            {each.misfit && <span class="problem">{unbroken(each.misfit)}</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}

function MisfitHelp({ roles }: { roles: RoleInfo[] }) {
  const hasMisfit = roles.some(({ kinds }) => kinds.some(({ misfit }) => misfit));
  return hasMisfit ? <p class="help">{t("kind-misfits")}</p> : null;
}
