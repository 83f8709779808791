import { useEffect } from "preact/hooks";
import t from "texts:replay";
import { IconButton } from "../shared/Icon";
import { isMeantElsewhere } from "../shared/keys";
import type { Playback } from "./playback";

export function Controls({ playback }: { playback: Playback }) {
  const first = () => playback.jump(0);
  const back = () => playback.jump(playback.index - 1);
  const toggle = () => playback.toggle();
  const next = () => playback.step();
  const last = () => playback.jump(playback.last);

  useEffect(() => {
    const keys: Record<string, () => void> = {
      Home: first,
      ArrowLeft: back,
      " ": toggle,
      ArrowRight: next,
      End: last,
    };
    const press = (event: KeyboardEvent) => {
      const action = keys[event.key];
      if (!action || event.defaultPrevented || isMeantElsewhere(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [playback]);

  const isPlaying = playback.isPlaying.value;
  const [isAtStart, isAtEnd] = [playback.index === 0, playback.index === playback.last];
  return (
    <div class="replay-controls" role="group" aria-label={t("controls")}>
      <span>
        <IconButton icon="first" label={t("controls-first")} disabled={isAtStart} onClick={first} />
        <IconButton icon="back" label={t("controls-back")} disabled={isAtStart} onClick={back} />
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? t("controls-pause") : t("controls-play")}
          look="primary"
          onClick={toggle}
        />
        <IconButton icon="next" label={t("controls-next")} disabled={isAtEnd} onClick={next} />
        <IconButton icon="last" label={t("controls-last")} disabled={isAtEnd} onClick={last} />
      </span>
      <span class="replay-count">
        {playback.frames[playback.index]?.number} / {playback.frames.at(-1)?.number}
      </span>
      <input
        type="range"
        aria-label={t("controls-move")}
        max={playback.last}
        value={playback.index}
        onInput={(event) => playback.jump(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
