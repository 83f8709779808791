// Functions that read and edit a variant. Only the server checks whether the result is valid.

import type { KindInfo, OptionInfo, RoleInfo, Variant, VariantForm } from "../../protocol";

type Table = Record<string, unknown>;

/** A value that can be edited: an option of the game or, with a `role`, a setting of that part. */
export interface Setting {
  info: OptionInfo;
  role?: RoleInfo;
}

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function tableOf(variant: Variant, { role }: RoleInfo): Table | undefined {
  return variant.recipe?.[role] as Table | undefined;
}

export function kindOf(variant: Variant, role: RoleInfo): KindInfo {
  const chosen = tableOf(variant, role)?.kind ?? role.usual;
  return role.kinds.find(({ kind }) => kind === chosen)!;
}

export function withKind(variant: Variant, role: RoleInfo, kind: KindInfo): Variant {
  if (kind === kindOf(variant, role)) return variant;
  return { ...variant, recipe: { ...variant.recipe, [role.role]: kind.table } };
}

export function settingsOf(variant: Variant, role: RoleInfo): Setting[] {
  return kindOf(variant, role).settings.map((info) => ({ info, role }));
}

export function allSettings(variant: Variant, form: VariantForm): Setting[] {
  const ofParts = form.roles.flatMap((role) => settingsOf(variant, role));
  return [...ofParts, ...form.options.map((info) => ({ info }))];
}

export function keyOf({ info, role }: Setting): string {
  return role ? `${role.role}.${info.name}` : info.name;
}

export function valueOf(variant: Variant, { info, role }: Setting): unknown {
  return (role ? tableOf(variant, role) : variant.options)?.[info.name] ?? info.default;
}

export function isChanged(variant: Variant, setting: Setting): boolean {
  return !isSame(valueOf(variant, setting), setting.info.default);
}

export function withValue(variant: Variant, { info, role }: Setting, value: unknown): Variant {
  if (!role) return { ...variant, options: { ...variant.options, [info.name]: value } };
  const table = { ...(tableOf(variant, role) ?? kindOf(variant, role).table), [info.name]: value };
  return { ...variant, recipe: { ...variant.recipe, [role.role]: table } };
}

/** Returns a variant's rules, without its name, author and description. */
export function rulesOf({ game, players, options, recipe }: Variant) {
  return { game, players, options, recipe };
}
