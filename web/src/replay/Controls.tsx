import { useEffect } from "preact/hooks";
import { IconButton } from "../shared/Icon";
import { defineTexts } from "../shared/texts";
import type { Playback } from "./playback";

const t = defineTexts({
  en: {
    controls: "Replay controls",
    first: "First move",
    back: "Previous move",
    play: "Play",
    pause: "Pause",
    next: "Next move",
    last: "Last move",
    move: "Move",
  },
  fr: {
    controls: "Commandes de lecture",
    first: "Premier coup",
    back: "Coup précédent",
    play: "Lecture",
    pause: "Pause",
    next: "Coup suivant",
    last: "Dernier coup",
    move: "Coup",
  },
});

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
      const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
      if (!action || pressesButton || event.defaultPrevented) return;
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [playback]);

  const isPlaying = playback.isPlaying.value;
  const [isAtStart, isAtEnd] = [playback.index === 0, playback.index === playback.last];
  return (
    <div class="replay-controls" role="group" aria-label={t.controls}>
      <span>
        <IconButton icon="first" label={t.first} disabled={isAtStart} onClick={first} />
        <IconButton icon="back" label={t.back} disabled={isAtStart} onClick={back} />
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? t.pause : t.play}
          look="primary"
          onClick={toggle}
        />
        <IconButton icon="next" label={t.next} disabled={isAtEnd} onClick={next} />
        <IconButton icon="last" label={t.last} disabled={isAtEnd} onClick={last} />
      </span>
      <span class="replay-count">
        {playback.index} / {playback.last}
      </span>
      <input
        type="range"
        aria-label={t.move}
        max={playback.last}
        value={playback.index}
        onInput={(event) => playback.jump(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
