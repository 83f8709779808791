import { useContext } from "preact/hooks";
import t from "texts:review";
import type { Income } from "../../protocol";
import { Problem } from "../../ui/Notices";
import { PhraseText } from "../../ui/PhraseText";
import { Picker } from "../../ui/Picker";
import { Avatar, seatName, TableContext } from "../../ui/seats";
import { MomentText, MomentTitle } from "./MomentNote";
import { keyOf, kindOf, type Moment } from "./moments";
import { worded, type Reviewed } from "./useReview";

/** Shows the verdict on a seat's decisions or, until there is one, how the work is going. */
export function Verdict({ reviewed, seat }: { reviewed: Reviewed; seat: number }) {
  const { review, progress, problem, askAgain } = reviewed;
  const own = review?.seats[seat];
  if (own) {
    return (
      <p>
        <PhraseText phrase={worded(own.summary)} />
      </p>
    );
  }
  if (progress !== undefined) {
    return (
      <label class="review-progress">
        {t("working")}
        <progress value={progress} />
      </label>
    );
  }
  if (!askAgain) return <p class="soft">{problem}</p>;
  return (
    <>
      <Problem>{problem}</Problem>
      <button class="button" onClick={askAgain}>
        {t("ask-again")}
      </button>
    </>
  );
}

export function SeatPicker(props: { label: string; seat: number; onSeat: (seat: number) => void }) {
  const { table } = useContext(TableContext);
  const seats = [...table!.seats.keys()];
  if (seats.length < 2) return null;
  const name = (each: number) => seatName(table, each);
  const { label, seat, onSeat } = props;
  return <Picker label={label} values={seats} name={name} value={seat} onPick={onSeat} />;
}

interface SummaryProps {
  reviewed: Reviewed;
  moments: Moment[];
  current: Moment | undefined;
  seat: number;
  onSeat: (seat: number) => void;
  onMoment: (moment: Moment) => void;
}

/** Lists all that the review found. Each moment is a button that shows it on the board. */
export function Summary({ reviewed, moments, current, seat, onSeat, onMoment }: SummaryProps) {
  const { story, review } = reviewed;
  const listOf = (kind: ReturnType<typeof kindOf>) =>
    moments
      .filter((moment) => kindOf(moment) === kind)
      .map((moment) => (
        <button
          key={keyOf(moment)}
          class="moment-button"
          aria-current={moment === current}
          onClick={() => onMoment(moment)}
        >
          <span class="moment-title">
            <MomentTitle moment={moment} story={story!} />
          </span>
          <MomentText moment={moment} />
        </button>
      ));
  const [falls, turns] = [listOf("fall"), listOf("turn")];
  return (
    <div class="review-summary">
      {review?.is_judged !== false && <SeatPicker label={t("whose")} seat={seat} onSeat={onSeat} />}
      <Verdict reviewed={reviewed} seat={seat} />
      {listOf("mistake")}
      {review?.is_judged && (
        <>
          <h3>{t("luck")}</h3>
          <p>
            <PhraseText phrase={worded(review.seats[seat]!.luck_text)} />
          </p>
        </>
      )}
      {falls.length > 0 && <h3>{t("falls")}</h3>}
      {falls}
      {turns.length > 0 && <h3>{t("turns")}</h3>}
      {turns}
      {story && story.incomes.length > 0 && <Incomes incomes={story.incomes} />}
      {story && story.measure !== "none" && (
        <p class="help">{t(story.is_rough ? "how-rough" : "how")}</p>
      )}
    </div>
  );
}

/** Shows where each player's money came from. The longer a cell's bar, the larger its amount. */
function Incomes({ incomes }: { incomes: Income[] }) {
  const { table } = useContext(TableContext);
  const seats = [...table!.seats.keys()];
  const paid = incomes.filter(({ amounts }) => amounts.some(Boolean));
  const largest = Math.max(...paid.flatMap(({ amounts }) => amounts));
  return (
    <table class="review-incomes">
      <caption>
        <h3>{t("incomes")}</h3>
      </caption>
      <thead>
        <tr>
          <td class="soft">{t("in-millions")}</td>
          {seats.map((seat) => (
            <th key={seat} scope="col" title={seatName(table, seat)}>
              <Avatar seat={seat} size={24} />
              <span class="visually-hidden">{seatName(table, seat)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {paid.map(({ source, label, amounts }) => (
          <tr key={source}>
            <th scope="row">
              <PhraseText phrase={worded(label)} />
            </th>
            {amounts.map((amount, seat) => (
              <td key={seat} style={{ "--share": `${(100 * amount) / largest}%` }}>
                {amount}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("total")}</th>
          {seats.map((seat) => (
            <td key={seat}>{paid.reduce((sum, { amounts }) => sum + amounts[seat]!, 0)}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
