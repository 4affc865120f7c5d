import { useState } from "preact/hooks";
import { t } from "../../lib/language";
import { SetupForm } from "../../setup/form";
import { goalWords } from "../../setup/settings";
import { speedWords } from "../../setup/speed";
import { Button, Dialog, Switch } from "../../ui";
import { useTable } from "./context";

/** What has been agreed at this table, where it differs from the usual. */
export function Terms() {
  const { room, game } = useTable();
  const { options = {}, settings = {}, players } = room.setup;
  const changed = game.options.filter((option) => (options[option.name] ?? option.default) !== option.default);
  const terms = [
    t("{n, plural, one {# seat} other {# seats}}", { n: players }),
    room.teams &&
      (room.teams > 1
        ? t("{n, plural, one {# team} other {# teams}}", { n: room.teams })
        : t("All win or lose together")),
    settings.goal ? goalWords(game, settings.goal) : t("A single game"),
    ...changed.map(({ name, label, choices, format }) => {
      const choice = choices?.find(({ value }) => value === options[name]);
      return t("{option}: {value}", {
        option: label,
        value: choice?.label ?? (format ? t("custom") : (options[name] ?? "")),
      });
    }),
    changed.length === 0 && t("The usual rules"),
    settings.turnSeconds && t("{n, plural, one {# second} other {# seconds}} a turn", { n: settings.turnSeconds }),
    settings.turnHours && speedWords(settings),
    settings.noStandIn && !settings.turnHours && t("No bot stands in"),
    settings.listed && room.phase === "lobby" && t("Listed as open"),
    settings.hints && t("Hints allowed"),
    settings.noSpectators && t("No spectators"),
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
      title={t("Change the game")}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={save}>
          {t("Save")}
        </Button>
      }
    >
      <SetupForm catalog={catalog} setup={setup} onChange={setSetup}>
        <Switch
          label={t("List among the open tables")}
          checked={setup.settings?.listed ?? false}
          onChange={(listed) => setSetup({ ...setup, settings: { ...setup.settings, listed } })}
        />
      </SetupForm>
    </Dialog>
  );
}
