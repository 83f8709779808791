import t from "texts:basari";
import { countOf, Gem, GEM_COLOURS, type GemColour } from "../../../ui/Gem";
import { playSound } from "../../../lib/sound";

interface GemTrayProps {
  name: string;
  gems: string;
  /** For a tray to choose from: the gems chosen so far. */
  picked?: string;
  /** The digit key for the first colour. The other colours take the next digits. */
  firstKey?: number;
  /** Shown in place of an empty tray. */
  whenEmpty?: string;
  hinted?: string;
  onTap: (colour: GemColour) => void;
}

/** Shows a button for each colour, with its count. The buttons never move, so taps can be fast. */
export function GemTray(props: GemTrayProps) {
  const { name, gems, picked, firstKey, whenEmpty, hinted, onTap } = props;
  const showsPlaceholder = !gems && whenEmpty !== undefined;
  return (
    <div class={showsPlaceholder ? "bz-tray bare" : "bz-tray"} role="group" aria-label={name}>
      <small aria-hidden="true">{name}</small>
      {GEM_COLOURS.map((colour, index) => {
        const count = countOf(gems, colour);
        const times = countOf(picked ?? "", colour);
        return (
          <button
            key={colour}
            type="button"
            class={`bz-pick ${count ? "" : "none"} ${hinted === colour ? "hinted" : ""}`}
            aria-label={t("in-tray", { colour: t("colours", { colour }), count })}
            aria-pressed={picked === undefined ? undefined : times > 0}
            aria-keyshortcuts={firstKey === undefined ? undefined : String(firstKey + index)}
            onClick={() => {
              playSound("gem");
              onTap(colour);
            }}
          >
            <Gem key={count} colour={colour} />
            <b>{count}</b>
            {times > 1 && <span class="bz-tag">×{times}</span>}
          </button>
        );
      })}
      {showsPlaceholder && <span class="bz-bare">{whenEmpty}</span>}
    </div>
  );
}
