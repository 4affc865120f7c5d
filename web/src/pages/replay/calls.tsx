import type { Call, Frame, Verdict } from "../../api/learn.gen";
import { Markup } from "../../boards/kit/markup";
import { textsOf } from "./moves";

const columns: [Verdict, string][] = [
  ["right", "Right"],
  ["wrong", "Wrong"],
  ["missed", "Missed"],
];

interface CallsProps {
  calls: Call[];
  frames: Frame[];
  names: string[];
  at: number;
  show(at: number, seat: number): void;
}

/** The review of a race: each player's calls, and the cards on which something went amiss. */
export function Calls({ calls, frames, names, at, show }: CallsProps) {
  // Everyone who could have won a card has missed it, but it is listed once.
  const amiss = calls.filter(
    (call, i) => call.verdict === "wrong" || (call.verdict === "missed" && !same(call, calls[i - 1])),
  );
  return (
    <>
      <table class="data">
        <thead>
          <tr>
            <th scope="col">Calls</th>
            {columns.map(([verdict, heading]) => (
              <th key={verdict} scope="col" class="number">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {names.map((name, i) => (
            <tr key={i}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {columns.map(([verdict]) => (
                <td key={verdict} class="number">
                  {calls.filter((call) => call.seat === i + 1 && call.verdict === verdict).length}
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
                Move {call.at} <span class="badge warn">{call.verdict === "wrong" ? "wrong call" : "missed"}</span>
              </span>
              {call.verdict === "wrong" ? (
                <Markup text={textsOf(frames[call.at])} names={names} />
              ) : (
                "A match that nobody won."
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
