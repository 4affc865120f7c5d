import { useState } from "preact/hooks";
import { count } from "../../lib/words";
import { SetupForm } from "../../setup/form";
import { goalWords } from "../../setup/settings";
import { Button, Dialog } from "../../ui";
import { useTable } from "./context";

/** What has been agreed at this table, where it differs from the usual. */
export function Terms() {
  const { room, game } = useTable();
  const { options = {}, settings = {}, players } = room.setup;
  const changed = game.options.filter((option) => (options[option.name] ?? option.default) !== option.default);
  const terms = [
    count(players, "seat"),
    room.teams && (room.teams > 1 ? `${room.teams} teams` : "All win or lose together"),
    settings.goal ? `First to ${goalWords(game, settings.goal)}` : "A single game",
    ...changed.map(({ name, label, choices, format }) => {
      const choice = choices?.find(({ value }) => value === options[name]);
      return `${label}: ${choice?.label ?? (format ? "custom" : options[name])}`;
    }),
    changed.length === 0 && "The usual rules",
    settings.turnSeconds && `${settings.turnSeconds} seconds a turn`,
    settings.hints && "Hints allowed",
    settings.noSpectators && "No spectators",
  ];
  return (
    <ul class="terms row plain-list">
      {terms.filter(Boolean).map((term) => (
        <li key={term} class="badge">
          {term}
        </li>
      ))}
    </ul>
  );
}

export function ConfigureDialog({ onClose }: { onClose: () => void }) {
  const { room, catalog, ask } = useTable();
  const [setup, setSetup] = useState(room.setup);
  const save = async () => (await ask({ type: "configure", setup })) && onClose();
  return (
    <Dialog
      title="Change the game"
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={save}>
          Save
        </Button>
      }
    >
      <SetupForm catalog={catalog} setup={setup} onChange={setSetup} />
    </Dialog>
  );
}
