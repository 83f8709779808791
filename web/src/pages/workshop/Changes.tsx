import lobbyText from "texts:lobby";
import { describeOption } from "../../ui/describeOption";
import type { VariantForm } from "../../protocol";
import { allSettings, isChanged, kindOf, valueOf } from "./edits";
import "../../ui/lobby.css";

/** Lists how a variant differs from the game that it starts from. */
export function changesIn(form: VariantForm, variant = form.variant): string[] {
  const swapped = form.roles.filter((role) => kindOf(variant, role).kind !== role.usual);
  const changed = allSettings(variant, form).filter((setting) => isChanged(variant, setting));
  return [
    ...swapped.map((role) => kindOf(variant, role).name),
    ...changed.map((setting) => {
      const value = describeOption(variant.game, setting.info, valueOf(variant, setting));
      return lobbyText("fact", { name: setting.info.label, value });
    }),
  ];
}

export function Changes({ form }: { form: VariantForm }) {
  const changes = changesIn(form);
  if (!changes.length) return null;
  return (
    <ul class="facts" aria-label={lobbyText("house-rules")}>
      {changes.map((change) => (
        <li key={change}>{change}</li>
      ))}
    </ul>
  );
}
