import type { View } from "../../api/focus.gen";
import { t } from "../../lib/language";
import { classes } from "../../lib/words";
import { Icon } from "../../ui";
import type { BoardProps } from "../contract";
import { Markup } from "../kit";
import { usePress } from "../kit/press";
import type { Calls } from "./calls";
import { callNames, ownNames } from "./names";
import { Player } from "./solids";

type PadProps = BoardProps<View> & { keys: string; calls: Calls; shared: boolean };

/** One person's three calls. */
export function Pad(props: PadProps) {
  const { view, seat, players, shared } = props;

  return (
    <fieldset class="focus-pad">
      <legend class="visually-hidden">
        {shared ? t("Calls for {name}", { name: players[seat - 1]?.name ?? "" }) : t("Your calls")}
      </legend>
      {shared && <Player view={view} seat={seat} here />}
      <div class="focus-calls">
        {callNames().map((call, i) => (
          <CallButton key={call.move} {...props} call={call} keys={props.keys.charAt(i)} />
        ))}
      </div>
      <p class="focus-note" role="status">
        <Markup text={noteFor(props)} own={ownNames()} />
      </p>
    </fieldset>
  );
}

function CallButton({
  call,
  keys,
  calls,
  seat,
  step,
  hint,
}: PadProps & { call: ReturnType<typeof callNames>[number] }) {
  const handlers = usePress((at) => calls.press(seat, call.move, at));
  const attempt = calls.attempts[seat];
  const made = attempt?.step === step && attempt.move === call.move && !attempt.refusal;
  return (
    <button
      type="button"
      class={classes("focus-call", made && "made", hint === call.move && "hinted")}
      style={{ "--call": call.colour, "--on-call": call.ink }}
      data-move={call.move}
      aria-disabled={!calls.mayCall(seat)}
      aria-keyshortcuts={keys}
      {...handlers}
    >
      <strong style={{ "--letters": call.name.length }}>
        {hint === call.move && <Icon name="hint" />}
        {call.name}
      </strong>
      {call.alias !== call.name && <small>{call.alias}</small>}
      <span class="focus-key" aria-hidden="true" translate={false}>
        {keys.toUpperCase()}
      </span>
    </button>
  );
}

function noteFor({ view, seat, step, calls, result }: PadProps) {
  const attempt = calls.attempts[seat];
  const { barred, sitsOut = 0 } = view.seats[seat - 1] ?? {};
  if (result) return "";
  if (barred && sitsOut === 0) return t("Locked out of this flip.");
  if (sitsOut > 0)
    return t("Locked out for {n, plural, one {# flip} other {# flips}}.", { n: sitsOut + Number(barred) });
  // A call that was too late is often answered when the next card is already out.
  return attempt?.refusal && step - attempt.step <= 1 ? attempt.refusal : "";
}
