import { useState } from "preact/hooks";
import lobbyText from "texts:lobby";
import t from "texts:workshop";
import { useGames } from "../../lib/games";
import { Pending, Problem } from "../../ui/Notices";
import { useLoaded } from "../../lib/useLoaded";
import { useTask } from "../../lib/useTask";
import { useTitle } from "../../lib/useTitle";
import { GameHeading } from "../../rules/GameHeading";
import type { GameInfo, VariantForm } from "../../protocol";
import { RulesSheet } from "../../rules/RulesSheet";
import { Icon } from "../../ui/Icon";
import { language } from "../../lib/language";
import { Changes } from "./Changes";
import { isSame, rulesOf } from "./edits";
import { FairnessButton } from "./Fairness";
import { newId } from "../../lib/ids";
import type { Draft } from "../../player/drafts";
import { addVariant, useMyVariants } from "./myVariants";
import { SaveStatus } from "./SaveStatus";
import { openCode, playBots, useLinkCode } from "./requests";
import "./workshop.css";

/** Shows the variant in a shared link, to play, keep or remix. */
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
  const [draft, setDraft] = useState<Draft<"variant">>();
  const mine = useMyVariants().value ?? [];
  const isKept =
    draft?.status.value === "saved" || mine.some((each) => isSame(each.variant, variant));
  const keep = () => run(async () => (draft ? draft.send() : setDraft(await addVariant(variant))));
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
        <button class="button" aria-disabled={isKept} onClick={() => isKept || keep()}>
          <Icon name={isKept ? "check" : "plus"} /> {isKept ? t("is-kept") : t("keep")}
        </button>
        {!form.problem && <FairnessButton variant={variant} />}
      </div>
      {draft && !isKept && <SaveStatus draft={draft} />}
      {!form.problem && <RulesSheet {...rulesOf(variant)} />}
    </div>
  );
}
