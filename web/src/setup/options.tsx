import "./setup.css";
import type { Option } from "../api/wire.gen";
import { boards } from "../boards/list";
import { authored, t } from "../lib/language";
import { Field, Segmented, Switch } from "../ui";

interface OptionsFormProps {
  options: Option[];
  /** Those left out have their defaults. */
  values: Record<string, string>;
  onChange(values: Record<string, string>): void;
  /** The game whose own editor, if it has one, should be used. */
  game?: string;
  /** Shows every option at once, rather than the prominent ones and a fold. */
  unfolded?: boolean;
  /** The options' words are an author's. */
  written?: boolean;
}

/** A form made from a game's declared options. */
export function OptionsForm({ options, values, onChange, game = "", unfolded, written }: OptionsFormProps) {
  const editor = boards.get(game)?.editor;
  const filled = Object.fromEntries(options.map((option) => [option.name, values[option.name] ?? option.default]));
  const plain = options.filter(({ name }) => !editor?.options.includes(name));
  const folded = plain.filter(({ prominent }) => !prominent && !unfolded);
  const changed = folded.filter((option) => filled[option.name] !== option.default).length;
  const field = (option: Option) => (
    <OptionField
      key={option.name}
      option={option}
      written={written}
      value={filled[option.name] ?? ""}
      onChange={(value) => onChange({ ...values, [option.name]: value })}
    />
  );
  return (
    <div class="stack">
      {editor && <editor.Component values={filled} onChange={(edited) => onChange({ ...values, ...edited })} />}
      {plain.filter((option) => !folded.includes(option)).map(field)}
      {folded.length > 0 && (
        <details class="setup-fold">
          <summary>
            {t("More rules")}{" "}
            {changed > 0 && <span class="badge">{t("{n, plural, other {# changed}}", { n: changed })}</span>}
          </summary>
          <div class="stack">{folded.map(field)}</div>
        </details>
      )}
    </div>
  );
}

const mostListed = 30;
/** How many letters of labels fit side by side on a phone, with three for each button's padding. */
const lettersInRow = 38;

interface OptionFieldProps {
  option: Option;
  value: string;
  /** Its words are an author's. */
  written?: boolean;
  onChange(value: string): void;
}

function OptionField({ option, value, written, onChange }: OptionFieldProps) {
  const { min = 0, max = 0, format } = option;
  const words = written ? authored : {};
  const help = option.help && <span {...words}>{option.help}</span>;
  const label = (
    <>
      <span {...words}>{option.label}</span> {option.ruling && <span class="badge warn">{t("our ruling")}</span>}
    </>
  );
  if (format || max - min > mostListed) {
    return (
      <Field
        label={label}
        help={
          <>
            {help} ({format ?? t("{min} to {max}", { min, max })})
          </>
        }
      >
        <input
          inputMode={format || option.choices ? "text" : "numeric"}
          autocapitalize="off"
          spellcheck={false}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </Field>
    );
  }
  const numbers = max > 0 ? Array.from({ length: max - min + 1 }, (_, i) => String(min + i)) : [];
  const choices = [...(option.choices ?? []), ...numbers.map((n) => ({ value: n, label: n }))];
  if (choices.length === 2 && choices.every((choice) => choice.value === "on" || choice.value === "off")) {
    return <Switch label={label} help={help} checked={value === "on"} onChange={(on) => onChange(on ? "on" : "off")} />;
  }
  if (choices.length <= 6 && choices.reduce((sum, choice) => sum + choice.label.length + 3, 0) <= lettersInRow) {
    const labelled = choices.map((choice) => ({ ...choice, label: <span {...words}>{choice.label}</span> }));
    return <Segmented label={label} help={help} value={value} choices={labelled} onChange={onChange} />;
  }
  return (
    <Field label={label} help={help}>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value} {...words}>
            {choice.label}
          </option>
        ))}
      </select>
    </Field>
  );
}
