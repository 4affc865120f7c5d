import "./rules.css";
import type { ComponentChildren } from "preact";
import type { Passage } from "../../api/learn.gen";
import type { GameInfo, Option } from "../../api/wire.gen";
import { Markup } from "../../boards/kit/markup";
import { authored, rich, t } from "../../lib/language";
import { classes } from "../../lib/words";
import { Loading, Notice } from "../../ui";
import { Lines } from "./brief";
import { Figures } from "./figures";
import { useRulebook } from "./rulebook";

interface BookProps {
  game: GameInfo;
  /** Those left out have their defaults. */
  options: Record<string, string>;
  /** It lies in a dialog, so its headings are a level lower. */
  aside?: boolean;
  /** Follows the rules in short. */
  children?: ComponentChildren;
}

/** The rules in force under some options: in short, and then in full. */
export function Book(props: BookProps) {
  return props.game.written ? <WrittenBook {...props} /> : <FullBook {...props} />;
}

/** A written game's rules are its author's own words, whatever the options. */
function WrittenBook({ game, options }: BookProps) {
  const changed = game.options.filter((option) => (options[option.name] ?? option.default) !== option.default);
  return (
    <div class="rules-book">
      {changed.length > 0 && <Changes changed={changed} values={options} written />}
      <section>
        {game.brief?.map((text, i) => (
          <p key={i} {...authored}>
            <Markup text={text} terms={game.deck === "nogame" || game.deck === "nockwood"} />
          </p>
        )) ?? <p class="muted">{t("Its author has not put the rules into words.")}</p>}
      </section>
      {game.credit && (
        <p class="muted small" {...authored}>
          {game.credit}
        </p>
      )}
    </div>
  );
}

function FullBook({ game, options, aside, children }: BookProps) {
  const { book, error } = useRulebook(game.ref, options);
  const failure = error && <Notice kind="error">{error}</Notice>;
  if (!book) return failure || <Loading />;

  const Heading = aside ? "h3" : "h2";
  const changed = game.options.filter((option) => book.options[option.name] !== option.default);
  return (
    <div class="rules-book">
      {failure}
      {changed.length > 0 && <Changes changed={changed} values={book.options} />}
      <section>
        <Heading>{t("In short")}</Heading>
        <Lines lines={book.brief} />
        {book.figures && changed.length > 0 && <p class="muted small">{t("The pictures show the usual game.")}</p>}
        <Figures figures={book.figures ?? []} />
        {children}
      </section>
      <p class="muted small">
        {rich(
          "The full rules follow, in our words. Where the published ones are silent or unclear we had to decide, and those points are marked {badge}",
          { badge: <Ruling /> },
        )}
      </p>
      {[...new Set(book.passages.map(({ heading }) => heading))].map((heading) => (
        <section key={heading}>
          <Heading>{heading}</Heading>
          {book.passages
            .filter((passage) => passage.heading === heading)
            .map((passage) => (
              <p key={passage.text} class={classes(passage.ruling && "rules-ruling")}>
                {passage.ruling && <Ruling />} {follows(passage, changed) && <span class="badge">{t("Variant")}</span>}{" "}
                <Markup text={passage.text} terms />
              </p>
            ))}
        </section>
      ))}
      <p class="muted small">{game.credit}</p>
    </div>
  );
}

function Ruling() {
  return <span class="badge warn">{t("Our ruling")}</span>;
}

/** Whether a passage would not be in force under the usual rules. */
function follows({ when = "" }: Passage, changed: Option[]): boolean {
  return when.split(" ").some((condition) => {
    const [name, values = ""] = condition.split("=");
    return changed.some((option) => option.name === name && !values.split("|").includes(option.default));
  });
}

function Changes({
  changed,
  values,
  written,
}: {
  changed: Option[];
  values: Record<string, string>;
  written?: boolean;
}) {
  return (
    <Notice>
      <b>{t("Changed from the usual rules")}</b>
      <ul class="plain-list">
        {changed.map(({ name, label, help, choices }) => (
          <li key={name} {...(written && authored)}>
            {rich("{option}: {value}.", {
              option: label,
              value: <b>{choices?.find(({ value }) => value === values[name])?.label ?? values[name]}</b>,
            })}{" "}
            <span class="muted">{help}</span>
          </li>
        ))}
      </ul>
    </Notice>
  );
}
