import { useMemo, useState } from "preact/hooks";
import type { Position } from "../../api/invent.gen";
import type { View } from "../../api/written.gen";
import { Board } from "../../boards";
import { Markup } from "../../boards/kit/markup";
import { count, sentenceCase } from "../../lib/words";
import { OptionsForm } from "../../setup/options";
import { Button, Dialog, Field, IconButton, Loading, Segmented, toast } from "../../ui";
import type { Sitting } from "./sitting";

interface TableProps {
  sitting: Sitting;
  onLine(line: number): void;
}

const none: never[] = [];

export function LiveTable({ sitting, onLine }: TableProps) {
  const [drawer, setDrawer] = useState<"hidden" | "log">();
  const [settingUp, setSettingUp] = useState(false);
  const table = sitting.table.value;
  const { seat } = sitting.seating.value;
  const toggle = (name: "hidden" | "log") => ({
    "aria-pressed": drawer === name,
    onClick: () => setDrawer(drawer === name ? undefined : name),
  });
  const names = Array.from(
    { length: table?.players ?? 0 },
    (_, i) => `${seat && i + 1 !== table?.seat ? "Bot" : "Seat"} ${i + 1}`,
  );
  return (
    <div class="invent-table felt">
      {table && (
        <div class="invent-tools" data-rapid>
          <Button kind="quiet" icon="people" onClick={() => setSettingUp(true)}>
            {count(table.players, "player")}
          </Button>
          <IconButton
            icon="undo"
            label="Step back"
            disabled={sitting.stepBackTo < 0}
            onClick={() => sitting.stepBack()}
          />
          <IconButton icon="rotate" label="Deal again" onClick={() => sitting.dealAgain()} />
          <IconButton icon="eye" label="Show hidden cards" {...toggle("hidden")} />
          <IconButton icon="list" label="Show the log" {...toggle("log")} />
          {table.line && (
            <Button kind="quiet" class="invent-line" onClick={() => onLine(table.line ?? 1)}>
              Line {table.line}
            </Button>
          )}
        </div>
      )}
      <News {...{ sitting, names, onLine }} />
      <div class="invent-board">
        {table ? (
          <Stage key={sitting.scene.value} {...{ sitting, table, names }} />
        ) : (
          !sitting.mistake.value && !sitting.trouble.value && <Loading />
        )}
      </div>
      {table && drawer && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
        <section class="invent-drawer paper small" tabIndex={0} aria-label={drawer === "log" ? "Log" : "Hidden cards"}>
          {drawer === "log" ? <Log {...{ table, names }} /> : <Hidden {...{ table, names }} />}
        </section>
      )}
      {table && settingUp && <SetUp {...{ sitting, table }} onClose={() => setSettingUp(false)} />}
    </div>
  );
}

interface Shown {
  table: Position;
  names: string[];
}

function Stage({ sitting, table, names }: Shown & { sitting: Sitting }) {
  // What led to the first picture was not seen, so its cards do not fly.
  const first = useMemo(() => table.events, []);
  const own = sitting.seating.value.seat;
  async function play(move: string) {
    const refusal = await sitting.play(move);
    if (refusal) toast(<Markup text={refusal.text} names={names} />, "error");
    return refusal;
  }
  return (
    <Board
      game={table.game}
      view={table.view}
      seat={table.seat}
      legal={table.legal}
      turn={table.due[0] ?? 0}
      step={table.step}
      events={table.events === first ? none : table.events}
      players={names.map((name, i) => ({
        seat: i + 1,
        name,
        due: table.due.includes(i + 1),
        bot: own > 0 && i + 1 !== table.seat,
      }))}
      options={table.options}
      result={table.result}
      pending={sitting.pending.value}
      play={play}
    />
  );
}

/** The one thing about the table that most needs saying. */
function News({ sitting, names, onLine }: TableProps & { names: string[] }) {
  const table = sitting.table.value;
  const mistake = sitting.mistake.value?.error;
  const fault = sitting.fault.value?.error;
  const undone = table?.refusal ? sitting.seating.value.deal.moves.length - table.moves.length : 0;
  const toLine = (line: number) => <Button onClick={() => onLine(line)}>Go to line {line}</Button>;
  const [words, action] = sitting.trouble.value
    ? [sitting.trouble.value, <Button onClick={() => sitting.follow()}>Try again</Button>]
    : mistake
      ? [
          table ? "The rules have a mistake, so this is the last version that ran." : "The rules have a mistake.",
          toLine(mistake.line),
        ]
      : fault
        ? [`A fault stopped the game. ${fault.message}`, toLine(fault.line)]
        : table?.outcome
          ? [
              <Markup text={table.outcome} names={names} />,
              <Button onClick={() => sitting.dealAgain()}>Play again</Button>,
            ]
          : [undone > 0 && `Your edit took back ${count(undone, "move")}.`];
  return (
    <div role="status">
      {words && (
        <div class="invent-news paper">
          <p>{words}</p>
          {action}
        </div>
      )}
    </div>
  );
}

function Hidden({ table, names }: Shown) {
  const places = (table.view as View).places.filter(({ name }) => table.hidden[name]);
  if (places.length === 0) return <p>No card is hidden from {names[table.seat - 1]}.</p>;
  // Hands come before the stock, which is long.
  places.sort((a, b) => Number(!a.seat) - Number(!b.seat));
  return (
    <>
      {places.map(({ name, label, fan, seat, team, index }) => {
        const owner = seat ? ` of ${names[seat - 1]}` : team ? ` of team ${team}` : "";
        const cards = table.hidden[name] ?? [];
        return (
          <p key={name}>
            <strong>
              {sentenceCase(label)}
              {index && ` ${index}`}
              {owner}
              {!fan && ", from the top"}:
            </strong>{" "}
            <Markup text={(fan ? cards : cards.toReversed()).map((card) => `[${card}]`).join(" ")} />
          </p>
        );
      })}
    </>
  );
}

/** The latest line comes first. */
function Log({ table, names }: Shown) {
  return (
    <>
      {table.log.toReversed().map((text, i) => (
        <p key={i}>
          <Markup text={text} names={names} />
        </p>
      ))}
    </>
  );
}

function SetUp({ sitting, table, onClose }: { sitting: Sitting; table: Position; onClose(): void }) {
  const { seat, bot, deal } = sitting.seating.value;
  const { game } = table;
  return (
    <Dialog
      title="Set up the table"
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <div class="stack">
        <Segmented
          label="Players"
          value={table.players}
          choices={game.players.map((value) => ({ value, label: value }))}
          onChange={(players) => sitting.dealAgain({ players })}
        />
        <Field label="I play">
          <select
            value={seat && table.seat}
            onChange={({ currentTarget: { value } }) => sitting.change(() => ({ seat: Number(value) }))}
          >
            <option value={0}>Every seat</option>
            {Array.from({ length: table.players }, (_, i) => (
              <option key={i} value={i + 1}>
                Seat {i + 1}, against bots
              </option>
            ))}
          </select>
        </Field>
        {seat > 0 && table.players > 1 && (
          <Segmented
            label="Bots"
            value={bot}
            choices={game.bots.map((value) => ({ value, label: sentenceCase(value) }))}
            onChange={(level) => sitting.change(() => ({ bot: level }))}
          />
        )}
        <OptionsForm
          options={game.options}
          values={deal.options ?? {}}
          onChange={(options) => sitting.dealAgain({ options })}
        />
      </div>
    </Dialog>
  );
}
