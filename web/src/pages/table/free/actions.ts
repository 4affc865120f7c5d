// What can be done with whatever is picked. The bar shows the first few, and More shows them all.
import type { FreePick, FreePile } from "../../../api/wire.gen";
import { areaAround, freePlace, isFaceDown, stockOf } from "../../../boards/free/geometry";
import { facesOf, pileOf } from "../../../boards/free/scene";
import { inspect } from "../../../boards/kit/inspector";
import { t } from "../../../lib/language";
import type { FreeAction } from "./feed";
import { type Asking, type Play, pickOf, topOf } from "./play";

export interface Action {
  label: string;
  /** The key that does it too. */
  key?: string;
  primary?: boolean;
  /** It may well be wanted several times running. */
  rapid?: boolean;
  run(): unknown;
}

type Offer = Action | false | undefined | "" | 0;

const offered = (...offers: Offer[]) => offers.flatMap((offer) => offer || []);

/** `usual` are those for the bar. */
export function actionsOf(play: Play): { usual: Action[]; rest: Action[] } {
  const { picked, view } = play;
  if (!picked) return forTable(play);
  if (picked.hand) return forHand(play, picked.hand);
  const [pick] = picked.picks;
  const pile = pileOf(view, pick?.pile);
  const isStack = picked.picks.length === 1 && pile && !pile.spread && pile.cards.length > 1;
  return isStack ? forStack(play, pile) : forCards(play, picked.picks);
}

const asks = (play: Play, asking: Asking) => () => (play.asking.value = asking);
const does = (play: Play, action: FreeAction) => () => play.finish(action);
/** As `does`, and the pile stays picked for whatever comes next. */
const keeps = (play: Play, action: FreeAction) => () => play.feed.act(action);

function others({ view }: Play) {
  return view.players.filter(({ seat, name }) => name && seat !== view.seat);
}

function draw(play: Play, pile: FreePile): Action {
  const label = t("Draw", {}, "button: take the top card");
  return { label, key: "d", rapid: true, run: keeps(play, { do: "draw", pile: pile.id, count: 1 }) };
}

function deal(play: Play, pile: FreePile): Action {
  return { label: t("Deal…"), key: "l", run: asks(play, { for: "deal", pile }) };
}

function turnUp(play: Play, pile: FreePile): Action {
  const action: FreeAction = { do: "move", picks: [topOf(pile)], face: "up", ...freePlace(play.view) };
  return { label: t("Turn up"), key: "u", run: does(play, action) };
}

function forTable(play: Play) {
  const { view } = play;
  const stock = stockOf(view.piles);
  const into = stock ? { pile: stock.id } : freePlace(view);
  const gather = (what: string) => does(play, { do: "gather", what, ...into });
  const dealt = view.players.some(({ cards }) => cards > 0);
  const covered = view.piles.some(({ cards }) => cards.length > 1 && cards.at(-1));
  const refill = covered && { label: t("Refill the stock"), run: gather("covered") };
  const next = others(play).find(({ seat }) => seat > view.seat) ?? others(play)[0];
  const bare = view.piles.length === 1;
  const usual = offered(
    stock && !dealt && { ...deal(play, stock), primary: true },
    stock ? draw(play, stock) : refill,
    stock && bare && dealt && turnUp(play, stock),
    next &&
      dealt && {
        label: t("End turn"),
        key: "e",
        primary: view.turn === view.seat,
        run: does(play, { do: "pass", seat: next.seat }),
      },
  );
  const rest = offered(
    stock && dealt && deal(play, stock),
    stock && !(bare && dealt) && turnUp(play, stock),
    stock && refill,
    view.hand.length > 0 && { label: t("Show my hand to all"), run: does(play, { do: "show" }) },
    { label: t("Gather every card"), run: gather("all") },
    !bare && dealt && { label: t("Gather the table, not the hands"), run: gather("table") },
    {
      label: t("Name an area…"),
      run: asks(play, { for: "area", area: { name: "", ...freePlace(view), width: 116, height: 160 } }),
    },
  );
  return { usual, rest };
}

function forHand(play: Play, hand: string[]) {
  const { view } = play;
  const stock = stockOf(view.piles);
  const [first = ""] = hand;
  const usual = offered(
    { label: t("New pile"), key: "n", run: () => play.put({ hand }, { at: freePlace(view, hand.length) }) },
    {
      label: play.faceUp.value ? t("Face up ⇄") : t("Face down ⇄"),
      key: "f",
      primary: !play.faceUp.value,
      run: () => (play.faceUp.value = !play.faceUp.value),
    },
  );
  const rest = offered(
    { label: t("Show to all"), run: does(play, { do: "show", hand }) },
    ...others(play).flatMap(({ seat, name }) => [
      { label: t("Show to {name}", { name }), run: does(play, { do: "show", hand, seat }) },
      { label: t("Give to {name}", { name }), run: () => play.put({ hand }, { seat }) },
    ]),
    stock && { label: t("Put under the stock"), run: () => play.put({ hand }, { pile: stock, under: true }) },
    hand.length === 1 && { label: t("What this card goes with"), run: () => inspect(first) },
  );
  return { usual, rest };
}

function forStack(play: Play, pile: FreePile) {
  const [whole, top] = [[pickOf(pile)], [topOf(pile)]];
  const on = (verb: FreeAction["do"]) => keeps(play, { do: verb, pile: pile.id });
  const down = isFaceDown(pile);
  const shuffle = { label: t("Shuffle"), key: "s", run: on("shuffle") };
  const spread = {
    label: t("Spread", {}, "button: fan a pile out"),
    key: "x",
    run: does(play, { do: "spread", pile: pile.id }),
  };
  const usual = down ? [draw(play, pile), turnUp(play, pile), shuffle] : [draw(play, pile), spread];
  const rest = offered(
    deal(play, pile),
    { label: t("Draw several…"), run: asks(play, { for: "draw", pile }) },
    down ? spread : shuffle,
    { label: t("Cut", {}, "button: cut a pile"), key: "c", run: on("cut") },
    down && { label: t("Peek at the top card"), key: "p", run: does(play, { do: "peek", picks: top }) },
    { label: t("Search", {}, "button: look through a pile"), run: does(play, { do: "search", pile: pile.id }) },
    { label: t("Sort, face up"), run: on("sort") },
    { label: t("Flip the top card"), key: "f", run: does(play, { do: "flip", picks: top }) },
    { label: t("Turn the pile over"), run: does(play, { do: "flip", picks: whole }) },
    { label: t("Gather every card here"), run: does(play, { do: "gather", what: "all", pile: pile.id }) },
    ...forAny(play, whole),
  );
  return { usual, rest };
}

function forCards(play: Play, picks: FreePick[]) {
  const { view } = play;
  const faces = facesOf(view, picks);
  const lead = pileOf(view, picks[0]?.pile);
  const stock = stockOf(view.piles);
  const spread = picks.length === 1 && lead?.spread && lead.cards.length > 1 ? lead : undefined;
  const stackUp = () => lead && play.put({ picks: picks.slice(1) }, { pile: lead });
  const usual = offered(
    {
      label: t("Take", {}, "button: take cards into the hand"),
      key: "d",
      run: () => play.put({ picks }, { seat: view.seat }),
    },
    { label: t("Flip"), key: "f", run: does(play, { do: "flip", picks }) },
    spread && {
      label: t("Stack", {}, "button: make one pile"),
      key: "x",
      run: does(play, { do: "stack", pile: spread.id }),
    },
    picks.length > 1 && { label: t("Stack", {}, "button: make one pile"), key: "x", run: stackUp },
  );
  const rest = offered(
    faces.includes("") && { label: t("Peek"), key: "p", run: does(play, { do: "peek", picks }) },
    spread && { label: t("Pick the whole spread"), run: () => (play.picks.value = [pickOf(spread)]) },
    spread && { label: t("Sort, face up"), run: does(play, { do: "sort", pile: spread.id }) },
    stock &&
      !picks.some(({ pile }) => pile === stock.id) && {
        label: t("Put under the stock"),
        run: does(play, { do: "move", picks, pile: stock.id, under: true, face: "down" }),
      },
    faces.length === 1 && faces[0] && { label: t("What this card goes with"), run: () => inspect(faces[0] ?? "") },
    ...forAny(play, picks),
  );
  return { usual, rest };
}

function forAny(play: Play, picks: FreePick[]): Action[] {
  const piles = picks.flatMap(({ pile }) => pileOf(play.view, pile) ?? []);
  return [
    { label: t("Quarter turn"), key: "r", run: keeps(play, { do: "turn", picks, count: 90 }) },
    { label: t("Move to…"), key: "m", run: () => (play.mode.value = "moving") },
    { label: t("Pick more piles"), key: "a", run: () => (play.mode.value = "adding") },
    { label: t("Name this area…"), run: asks(play, { for: "area", area: { name: "", ...areaAround(piles) } }) },
  ];
}
