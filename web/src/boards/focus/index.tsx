import "./focus.css";
import { useMemo } from "preact/hooks";
import type { View } from "../../api/focus.gen";
import type { Event } from "../../api/wire.gen";
import { classes } from "../../lib/words";
import type { BoardProps } from "../contract";
import { Travel, type Trip } from "../kit";
import { useCalls } from "./calls";
import { Flip, useFlip } from "./flip";
import { keysOf, useCallKeys } from "./keys";
import { Pad } from "./pad";
import { Pair } from "./pair";
import { Others, Player, TableSolids } from "./solids";
import { Verdict } from "./verdict";

export default function FocusBoard(props: BoardProps<View>) {
  const { view, events, live, seat, legal, hands } = props;
  const here = live?.seats ?? (seat === 0 || hands ? [] : [{ seat, legal }]);
  const seats = here.map(({ seat }) => seat);
  const shared = seats.length > 1;
  const trips = useMemo(() => events.flatMap(tripsOf), [events]);
  const calls = useCalls(props, here);
  const flip = useFlip(props, here);
  useCallKeys(seats, calls.press, flip.press);

  return (
    <Travel class={classes("focus", shared && "shared", seats.length > 4 && "packed")} trips={trips}>
      <Others view={view} except={seats} />
      <div class="focus-middle">
        <Pair {...props} />
        <TableSolids view={view} />
      </div>
      <Verdict {...props} seats={seats} />
      {seats.length > 0 && (
        <div class="focus-controls" data-rapid>
          <div class="focus-turn">
            {!shared && <Player view={view} seat={seats[0] ?? 0} here />}
            <Flip {...props} flip={flip} shared={shared} />
          </div>
          <div class="focus-pads">
            {seats.map((seat, i) => (
              <Pad key={seat} {...props} seat={seat} keys={keysOf(i)} calls={calls} shared={shared} />
            ))}
          </div>
        </div>
      )}
    </Travel>
  );
}

/** Only Solids travel. A flipped card is simply there, so that everyone can read it from its first frame. */
function tripsOf({ kind, seat, other, cards = [] }: Event): Trip[] {
  if (kind === "take")
    return cards.map((card) => ({ card, from: other ? `seat-${other}` : "table", to: `seat-${seat}` }));
  if (kind === "lose") return cards.map((card) => ({ card, from: `seat-${seat}`, to: "table" }));
  return [];
}
