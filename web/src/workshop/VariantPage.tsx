import { useState } from "preact/hooks";
import lobbyText from "texts:lobby";
import t from "texts:workshop";
import { useGames } from "../app/games";
import { Pending, Problem } from "../app/Notices";
import { useLoaded } from "../app/useLoaded";
import { useTask } from "../app/useTask";
import { useTitle } from "../app/useTitle";
import { GameHeading } from "../lobby/GameHeading";
import type { GameInfo, VariantForm } from "../protocol";
import { RulesSheet } from "../rules/RulesSheet";
import { Icon } from "../shared/Icon";
import { language } from "../shared/language";
import { Changes } from "./Changes";
import { isSame, rulesOf } from "./edits";
import { FairnessButton } from "./Fairness";
import { keep, MOST_VARIANTS, myVariants, newId, type Keeping } from "./kept";
import { openCode, playBots, useLinkCode } from "./requests";
import "./workshop.css";

/** What a variant's link opens, for anyone. */
export function VariantPage() {
  const code = useLinkCode() ?? "";
  const { value: games, error: noGames } = useGames();
  const { value: form, error } = useLoaded(() => openCode(code), [code, language.value]);
  const game = games?.find(({ id }) => id === form?.variant.game);
  useTitle(form?.variant.name ?? game?.name);
  if (error || !form || !game) return <Pending error={noGames ?? error} />;
  return <Shared key={form.code} game={game} form={form} />;
}

function Shared({ game, form }: { game: GameInfo; form: VariantForm }) {
  const { variant, code } = form;
  const { isBusy, problem, run } = useTask();
  const [keeping, setKeeping] = useState<Keeping | undefined>(() =>
    myVariants().some((each) => isSame(each.variant, variant)) ? "kept" : undefined,
  );
  const isKept = keeping === "kept";
  return (
    <div class="variant-page">
      <GameHeading id={game.id} game={game} title={variant} rules={rulesOf(variant)}>
        <Changes form={form} />
      </GameHeading>
      <Problem>{form.problem?.text ?? problem}</Problem>
      {!form.problem && (
        <div class="button-row">
          <button
            class="button primary"
            aria-busy={isBusy}
            onClick={() => run(() => playBots(variant))}
          >
            <Icon name="play" /> {lobbyText("home-play")}
          </button>
          <a class="button gold" href={`new/${game.id}#v=${code}`}>
            <Icon name="people" /> {lobbyText("home-set-up")}
          </a>
        </div>
      )}
      <div class="button-row">
        <a class="button" href={`workshop/${newId()}#remix=${code}`}>
          <Icon name="tools" /> {t("remix")}
        </a>
        <button
          class="button"
          aria-disabled={isKept}
          onClick={() => isKept || setKeeping(keep(newId(), variant))}
        >
          <Icon name={isKept ? "check" : "plus"} /> {isKept ? t("is-kept") : t("keep")}
        </button>
        {!form.problem && <FairnessButton variant={variant} />}
      </div>
      <Problem>{keeping && !isKept && t(`keeping-${keeping}`, { limit: MOST_VARIANTS })}</Problem>
      {!form.problem && <RulesSheet {...rulesOf(variant)} />}
    </div>
  );
}
