import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import t from "texts:replay";
import { IconButton } from "../../ui/Icon";
import { isMeantElsewhere } from "../../lib/keys";
import type { Playback } from "./playback";

/** Shows the buttons that move through a replay, and then `children`. */
export function Controls({
  playback,
  children,
}: {
  playback: Playback;
  children: ComponentChildren;
}) {
  const first = () => playback.jump(0);
  const back = () => playback.stepBack();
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
    <div class="replay-controls">
      <span role="group" aria-label={t("controls")}>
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
      {children}
    </div>
  );
}
