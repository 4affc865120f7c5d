import { useEffect, useMemo } from "preact/hooks";
import type { Deck } from "../../../boards";
import { FreeBoard, FreeSeats, sortsOf } from "../../../boards/free";
import { Cloth, type Handling } from "../../../boards/free/cloth";
import { Hand } from "../../../boards/kit/hand";
import { t } from "../../../lib/language";
import { classes } from "../../../lib/words";
import { Button } from "../../../ui";
import { useRemarks, wordsOf } from "../chat";
import { useTable } from "../context";
import { ActionBar, Hint } from "./action-bar";
import { Carrying } from "./carrying";
import { News } from "./news";
import type { Play } from "./play";

/** The seats, the cloth and the hand, in the player's hands. */
export function Stage({ play }: { play: Play }) {
  const { session, room, game } = useTable();
  const carrying = useMemo(() => new Carrying(play), [play]);
  const remarks = useRemarks();
  const { view, feed } = play;
  const update = feed.update.value;
  const lines = useMemo(() => (update && !update.whole ? update.lines : []), [update]);
  useEffect(() => {
    const stop = session.watch((message) => {
      if (message.type === "free") play.catchUp();
      if (message.type === "refused" && message.request === "drag") carrying.beaten();
    });
    return () => {
      stop();
      carrying.dragHand();
    };
  }, [session, play, carrying]);

  const seated = view.seat > 0;
  const over = carrying.over.value;
  const presence = (seat: number) => {
    const [place, remark] = [room.seats[seat - 1], remarks[seat]];
    return { away: place?.taken && !place.connected, remark: remark && wordsOf(remark) };
  };
  function tapSeat(seat: number) {
    if (play.picked && play.mode.value === "moving") play.put(play.picked, { seat });
    else play.asking.value = { for: "seat", seat };
  }
  return (
    <FreeBoard deck={game.deck as Deck} view={view} lines={lines} presence={presence}>
      <FreeSeats view={view} over={over} onTap={seated ? tapSeat : undefined}>
        {seated && view.players.length === 1 && (
          <li>
            <Button icon="link" onClick={() => (play.asking.value = { for: "people" })}>
              {t("Invite someone")}
            </Button>
          </li>
        )}
      </FreeSeats>
      <LiveCloth play={play} carrying={carrying} />
      {seated && (
        <div class="free-hand">
          <Hand
            cards={play.hand}
            selected={play.held.value}
            sorts={sortsOf(game.deck as Deck)}
            side={(sorter) => <ActionBar play={play} sorter={sorter} />}
            onPick={(...tap) => play.tapHand(...tap)}
            onDrag={(card) => carrying.dragHand(card)}
            onDrop={(...drop) => carrying.dropHand(...drop)}
          />
          <HandTarget carrying={carrying} seat={view.seat} />
        </div>
      )}
    </FreeBoard>
  );
}

/** Only this is drawn again as cards are carried. */
function LiveCloth({ play, carrying }: { play: Play; carrying: Carrying }) {
  const { game } = useTable();
  const { view, camera, feed } = play;
  const [own, area] = [carrying.carry.value, carrying.area.value];
  const carries = [
    ...feed.drags.value.filter(({ seat }) => seat !== view.seat),
    ...play.landing.value,
    ...(own ? [own] : []),
  ];
  const handling: Handling = {
    picks: play.picks.value,
    over: carrying.over.value,
    press: (...press) => carrying.press(...press),
    pressArea: (...press) => carrying.pressArea(...press),
    tap: (...tap) => play.tap(...tap),
    tapCloth: (at) => play.tapCloth(at),
    tapArea: (tapped) => play.tapArea(tapped),
    nudge: (...nudge) => play.nudge(...nudge),
  };
  const areas = view.areas.map((other) => (other.id === area?.id && area) || other);
  return (
    <Cloth view={{ ...view, areas }} camera={camera} carries={carries} handling={view.seat > 0 ? handling : undefined}>
      {view.seat > 0 && <Hint play={play} deck={game.deck} />}
      <News play={play} />
    </Cloth>
  );
}

function HandTarget({ carrying, seat }: { carrying: Carrying; seat: number }) {
  const drop = `seat-${seat}`;
  if (!carrying.carry.value) return null;
  return (
    <div class={classes("free-hand-target", carrying.over.value === drop && "under")} data-drop={drop}>
      {t("Into your hand")}
    </div>
  );
}
