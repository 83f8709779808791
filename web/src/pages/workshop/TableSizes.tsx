import t from "texts:workshop";
import type { Variant, VariantForm } from "../../protocol";
import { Stepper } from "../../ui/Stepper";

interface TableSizesProps {
  variant: Variant;
  form: VariantForm;
  players: number;
  onChange: (variant: Variant, field: string) => void;
}

/** Edits the fewest and the most players that a tower game's tables may have. */
export function TableSizes({ variant, form, players, onChange }: TableSizesProps) {
  const [least, most] = [form.player_counts[0]!, form.player_counts.at(-1)!];
  if (!form.table_sizes.length || least === most) return null;
  // `form` may describe an earlier state of the variant, so what was just typed comes first.
  const written = variant.recipe?.player_counts as number[] | undefined;
  const sizes = [...(written ?? form.table_sizes), players];
  const low = Math.max(least, Math.min(...sizes));
  const high = Math.min(most, Math.max(...sizes));
  const change = (from: number, to: number) => {
    const counts = Array.from({ length: to - from + 1 }, (_, place) => from + place);
    onChange({ ...variant, recipe: { ...variant.recipe, player_counts: counts } }, "player_counts");
  };
  return (
    <section class="panel">
      <div class="option">
        <b>{t("fewest-players")}</b>
        <Stepper
          label={t("fewest-players")}
          low={least}
          high={players}
          value={low}
          onChange={(from) => change(from, high)}
        />
      </div>
      <div class="option">
        <b>{t("most-players")}</b>
        <Stepper
          label={t("most-players")}
          low={players}
          high={most}
          value={high}
          onChange={(to) => change(low, to)}
        />
      </div>
    </section>
  );
}
