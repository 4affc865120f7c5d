import { useState } from "preact/hooks";
import type { Catalog, GameInfo, Setup, Sitter } from "../api/wire.gen";
import { boards } from "../boards/list";
import { messageOf } from "../lib/api";
import { chosenBot, nearestPlayers, useGame, usualBot } from "../lib/games";
import { maxNameLength, playerName } from "../lib/identity";
import { sentenceCase } from "../lib/words";
import { Button, Dialog, Field, Form, Notice, Segmented } from "../ui";
import { SetupForm } from "./form";
import { openTable, ownName } from "./open";

export type Company = "bots" | "friends" | "screen";

const companies: { value: Company; label: string; help: string }[] = [
  { value: "bots", label: "Bots", help: "The game starts at once." },
  {
    value: "friends",
    label: "Friends",
    help: "You get a link, a code and a QR code to share. Bots can fill empty seats.",
  },
  { value: "screen", label: "One device", help: "Everyone plays on this screen. Hands are hidden between turns." },
];

const levels: Record<string, string> = {
  random: "Makes any legal move.",
  easy: "Plays sensibly, but never looks ahead.",
  medium: "Looks ahead a little. It cannot see your cards.",
  hard: "Looks well ahead. It cannot see your cards.",
};

interface NewTableProps {
  catalog: Catalog;
  game: GameInfo;
  company: Company;
  onClose(): void;
}

export function NewTableDialog({ catalog, onClose, ...initial }: NewTableProps) {
  const [setup, setSetup] = useState<Setup>({
    game: initial.game.ref,
    players: nearestPlayers(initial.game, initial.company === "friends" ? 4 : 2),
    options: boards.get(initial.game.ref)?.options,
    settings: { hints: true },
  });
  const [chosen, setCompany] = useState(initial.company);
  const game = useGame(setup.game).data ?? initial.game;
  const bot = usualBot(game);
  const alone = setup.players === 1;
  const company = alone ? "screen" : chosen;
  const [others, setOthers] = useState<Record<number, string>>({});
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);
  const otherSeats = Array.from({ length: setup.players - 1 }, (_, i) => i + 2);

  function change(changed: Setup) {
    setSetup(changed);
    setError(undefined);
  }

  async function submit() {
    const sitter = (seat: number): Sitter =>
      ({ bots: { bot }, friends: {}, screen: { name: others[seat]?.trim() || `Player ${seat}` } })[company];
    setBusy(true);
    setError(undefined);
    await openTable({
      setup,
      seats: [{ name: ownName() }, ...otherSeats.map(sitter)],
      start: company !== "friends",
    }).catch((failure) => setError(messageOf(failure)));
    setBusy(false);
  }

  const actions = (
    <>
      {error && <Notice kind="error">{error}</Notice>}
      <Button type="submit" form="new-table" kind="primary" class="large" aria-disabled={busy}>
        {company === "friends" ? "Make the table" : "Deal"}
      </Button>
    </>
  );
  return (
    <Dialog title="A new table" onClose={onClose} actions={actions}>
      <Form id="new-table" onSubmit={submit}>
        <SetupForm catalog={catalog} setup={setup} onChange={change}>
          {!alone && (
            <Segmented
              label="Play with"
              help={companies.find(({ value }) => value === company)?.help}
              value={company}
              choices={companies}
              onChange={setCompany}
            />
          )}
          {company === "bots" && (
            <Segmented
              label="Level"
              help={game.realTime ? "Stronger bots react sooner, and make fewer mistakes." : levels[bot]}
              value={bot}
              choices={game.bots.map((value) => ({ value, label: sentenceCase(value) }))}
              onChange={(level) => (chosenBot.value = level)}
            />
          )}
          <div class="setup-names">
            <NameField
              label="Your name"
              fallback="Guest"
              value={playerName.value}
              onChange={(name) => (playerName.value = name)}
            />
            {company === "screen" &&
              otherSeats.map((seat) => (
                <NameField
                  key={seat}
                  label={`Seat ${seat}`}
                  fallback={`Player ${seat}`}
                  value={others[seat] ?? ""}
                  onChange={(name) => setOthers({ ...others, [seat]: name })}
                />
              ))}
          </div>
        </SetupForm>
      </Form>
    </Dialog>
  );
}

function NameField({
  label,
  fallback,
  value,
  onChange,
}: {
  label: string;
  fallback: string;
  value: string;
  onChange(name: string): void;
}) {
  return (
    <Field label={label}>
      <input
        dir="auto"
        autocomplete="off"
        maxLength={maxNameLength}
        placeholder={fallback}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}
