import type { View } from "../../api/focus.gen";
import { list, t } from "../../lib/language";
import { classes } from "../../lib/words";
import { Card, cardName, Plate } from "../kit";
import { useBoard } from "../kit/context";

const solids = ["LS", "MS", "HS"];

/** Three slots, so that what is missing shows as plainly as what is there. */
function Solids({ cards, place, lost = [] }: { cards: string[]; place: string; lost?: string[] }) {
  return (
    <span class="focus-solids" role="img" aria-label={list(cards.map(cardName)) || t("No Solids")}>
      {solids.map((solid) => (
        <span key={solid} class={classes("focus-slot", lost.includes(solid) && "lost")}>
          {cards.includes(solid) && <Card card={solid} place={place} />}
        </span>
      ))}
    </span>
  );
}

export function TableSolids({ view }: { view: View }) {
  return (
    <div class="focus-table" data-place="table">
      <Solids cards={view.table} lost={view.lost} place="table" />
      <span class="spot-label">{view.lost.length > 0 ? t("Up for grabs") : t("On the table")}</span>
    </div>
  );
}

/** A player's plate, and the Solids that they hold. One who is `here` reads of a lockout under their calls. */
export function Player({ view, seat, here }: { view: View; seat: number; here?: boolean }) {
  const own = view.seats[seat - 1];
  if (!own) return null;
  const out = own.sitsOut + Number(own.barred);
  return (
    <div class={classes("focus-player", view.wonBy === seat && "won")} data-seat={seat}>
      <Plate seat={seat} cards={own.cards}>
        {out > 0 && !here && (
          <span title={t("Locked out for {n, plural, one {# flip} other {# flips}}", { n: out })}>
            {t("out {flips}", { flips: out }, "locked out for so many flips")}
          </span>
        )}
      </Plate>
      <Solids cards={own.solids} place={`seat-${seat}`} />
    </div>
  );
}

/** Everyone who is not at this screen, in the order of play from its first seat. */
export function Others({ view, except }: { view: View; except: number[] }) {
  const { players } = useBoard();
  const first = except[0] ?? 0;
  const others = [...players.slice(first), ...players.slice(0, first)].filter(({ seat }) => !except.includes(seat));
  if (others.length === 0) return null;
  return (
    <ul
      class={classes("focus-others plain-list", others.length > 1 && "several", others.length > 4 && "crowded")}
      aria-label={t("Players")}
    >
      {others.map(({ seat }) => (
        <li key={seat}>
          <Player view={view} seat={seat} />
        </li>
      ))}
    </ul>
  );
}
