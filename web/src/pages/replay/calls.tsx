import type { Call, Frame, Played, Verdict } from "../../api/learn.gen";
import { t } from "../../lib/language";
import { namesAt, playersOf } from "./cast";
import { Events } from "./moves";

const columns = (): [Verdict, string][] => [
  ["right", t("Right", {}, "correct calls")],
  ["wrong", t("Wrong", {}, "mistaken calls")],
  ["missed", t("Missed", {}, "calls not made")],
];

interface CallsProps {
  calls: Call[];
  frames: Frame[];
  played: Played;
  at: number;
  show(at: number, seat: number): void;
}

/** The review of a race: each player's calls, and the cards on which something went amiss. */
export function Calls({ calls, frames, played, at, show }: CallsProps) {
  // Everyone who could have won a card has missed it, but it is listed once.
  const amiss = calls.filter(
    (call, i) => call.verdict === "wrong" || (call.verdict === "missed" && !same(call, calls[i - 1])),
  );
  const rows = played.names.flatMap((_, i) =>
    playersOf(played, i + 1).map((name) => ({
      name,
      own: calls.filter((call) => call.seat === i + 1 && namesAt(played, call.at)[i] === name),
    })),
  );
  return (
    <>
      <table class="data">
        <thead>
          <tr>
            <th scope="col">{t("Calls")}</th>
            {columns().map(([verdict, heading]) => (
              <th key={verdict} scope="col" class="number">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, own }, i) => (
            <tr key={i}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {columns().map(([verdict]) => (
                <td key={verdict} class="number">
                  {own.filter((call) => call.verdict === verdict).length}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ol class="replay-picks plain-list">
        {amiss.map((call) => (
          <li key={`${call.at} ${call.verdict}`}>
            <button type="button" aria-current={call.at === at} onClick={() => show(call.at, call.seat)}>
              <span class="replay-pick-head">
                {t("Move {number}", { number: call.at })}{" "}
                <span class="badge warn">{call.verdict === "wrong" ? t("wrong call") : t("missed")}</span>
              </span>
              {call.verdict === "wrong" ? (
                <Events frame={frames[call.at]} names={namesAt(played, call.at)} />
              ) : (
                t("A match that nobody won.")
              )}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

function same(call: Call, other?: Call): boolean {
  return call.at === other?.at && call.verdict === other.verdict;
}
