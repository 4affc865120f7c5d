import { useState } from "preact/hooks";
import { playerName } from "../../../lib/identity";
import { t } from "../../../lib/language";
import { Button, Field, Icon, Notice } from "../../../ui";
import { useTable } from "../context";
import { lostWords, NameForm, openSeats } from "../sit";

/** Where the hand would be, for someone without a seat. `held` are the seats that hold cards. */
export function Join({ held, canWatch }: { held: number[]; canWatch: boolean }) {
  const { room, you, ask } = useTable();
  const [watching, setWatching] = useState(Boolean(you.lost) && canWatch);
  const [chosen, setChosen] = useState(0);
  const seats = openSeats({ room, you });
  // Someone who may not watch is not told which seats hold cards, so any that was left is offered.
  const left = seats.filter(({ seat, was }) => was && (!canWatch || held.includes(seat)));
  const fresh = left.length < seats.length;
  const seat = left.some((one) => one.seat === chosen) ? chosen : fresh ? 0 : left[0]?.seat;
  function sit(name: string) {
    playerName.value = name;
    return ask({ type: "sit", name, seat, ask: you.mustAsk });
  }
  if (watching || seats.length === 0) {
    return (
      <div class="sidelines">
        <span role="status">
          <Icon name="eye" /> {lostWords(you)}{" "}
          {seats.length === 0 ? t("There is no seat that you can take just now.") : t("You are watching.")}
        </span>
        {seats.length > 0 && (
          <Button kind="primary" onClick={() => setWatching(false)}>
            {t("Take a seat")}
          </Button>
        )}
      </div>
    );
  }
  if (you.asked) return <Notice>{t("The host has been asked. You will be seated as soon as they say yes.")}</Notice>;
  return (
    <div class="paper stack free-join">
      <NameForm initial={playerName.value} action={you.mustAsk ? t("Ask the host") : t("Sit down")} onSubmit={sit}>
        {left.length > 0 && (
          <Field label={t("Which seat?")}>
            <select value={seat} onChange={(event) => setChosen(Number(event.currentTarget.value))}>
              {fresh && <option value={0}>{t("A new seat")}</option>}
              {left.map(({ seat, was = "" }) => (
                <option key={seat} value={seat}>
                  {t("{owner}’s seat, and its cards", { owner: was })}
                </option>
              ))}
            </select>
          </Field>
        )}
      </NameForm>
      {canWatch && (
        <Button kind="quiet" icon="eye" onClick={() => setWatching(true)}>
          {t("Just watch")}
        </Button>
      )}
    </div>
  );
}
