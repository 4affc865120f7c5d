import { useState } from "preact/hooks";
import type { Families, Family, Source } from "../../api/invent.gen";
import type { LibraryEntries } from "../../api/library.gen";
import { Card } from "../../boards/kit/card";
import { api, messageOf, useApi } from "../../lib/api";
import { Button, Dialog, Field, Form, Icon, Loading, Notice, Page, toast } from "../../ui";
import { begin } from "./drafts";
import { MyDrafts } from "./my-drafts";

const covers: Record<string, string[]> = {
  shedding: ["8S", "8H", "3H"],
  tricks: ["TS", "KS", "AS"],
  rummy: ["5D", "6D", "7D"],
  drafting: ["2C", "9C", "QC"],
  bidding: ["4S", "JH", "KD"],
  patience: ["9H", "8C", "7H"],
};

export function Start() {
  const { data, error } = useApi<Families>("/invent/families", { constant: true });
  const [family, setFamily] = useState<Family>();
  return (
    <Page title="Invent a game" lead="Answer five questions, try your game at once, and send it to your friends.">
      <div class="stack invent-start">
        <MyDrafts />
        <section class="stack">
          <h2>Play first</h2>
          <a class="invent-family" href="/free">
            <span class="felt">
              {["LF4", "", "HP3"].map((card) => (
                <Card key={card} card={card || undefined} />
              ))}
            </span>
            <span>
              <strong>A free table</strong> Push cards about with friends, with no rules. Write them down when it is
              fun.
            </span>
          </a>
        </section>
        <section class="stack">
          <h2>What kind of game?</h2>
          {error ? <Notice kind="error">{error}</Notice> : !data && <Loading />}
          <div class="grid">
            {data?.families.map((one) => (
              <button key={one.name} type="button" class="bare invent-family" onClick={() => setFamily(one)}>
                <span class="felt">
                  {covers[one.name]?.map((card) => (
                    <Card key={card} card={card} />
                  ))}
                </span>
                <span>
                  <strong>{one.label}</strong> {one.help}
                </span>
              </button>
            ))}
          </div>
        </section>
        <Remixes />
      </div>
      {family && <ShortForm family={family} onClose={() => setFamily(undefined)} />}
    </Page>
  );
}

function ShortForm({ family, onClose }: { family: Family; onClose(): void }) {
  const [title, setTitle] = useState("");
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const [failure, setFailure] = useState<string>();
  const write = () =>
    api<Source>("/invent/start", { body: { family: family.name, title, answers } }).then(begin, (error) =>
      setFailure(messageOf(error)),
    );
  return (
    <Dialog
      title={`A ${family.label.toLowerCase()} game`}
      onClose={onClose}
      actions={
        <Button kind="primary" type="submit" form="invent-form">
          Write my game
        </Button>
      }
    >
      <Form id="invent-form" class="stack" onSubmit={write}>
        {failure && <Notice kind="error">{failure}</Notice>}
        <Field label="What is it called?">
          <input
            value={title}
            placeholder={family.title}
            maxLength={60}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </Field>
        {family.questions.map(({ name, label, choices }) => (
          <Field key={name} label={label}>
            <select
              value={answers[name] ?? choices[0]?.value}
              onChange={(event) => setAnswers({ ...answers, [name]: event.currentTarget.value })}
            >
              {choices
                .toSorted((a, b) => Number(a.value) - Number(b.value) || 0)
                .map((choice) => (
                  <option key={choice.value} value={choice.value}>
                    {choice.label}
                  </option>
                ))}
            </select>
          </Field>
        ))}
      </Form>
    </Dialog>
  );
}

function Remixes() {
  const games = useApi<LibraryEntries>("/library").data?.games.filter(({ shipped }) => shipped);
  return (
    <section class="stack">
      <h2>Or change a game that you know</h2>
      <div class="row">
        {games?.map(({ ref, title, summary }) => (
          <a key={ref} class="button" title={summary} href={`/invent?remix=${encodeURIComponent(ref)}`}>
            {title}
          </a>
        ))}
      </div>
      <div class="row">
        <a class="button" href="/library">
          <Icon name="search" />
          Find one in the library
        </a>
        <label class="button invent-open">
          <Icon name="upload" />
          Open a file
          <input class="visually-hidden" type="file" onChange={(event) => open(event.currentTarget)} />
        </label>
      </div>
    </section>
  );
}

/** A file goes as bytes: the server tells its encoding. */
function open(input: HTMLInputElement): void {
  const file = input.files?.[0];
  if (!file) return;
  api<Source>("/invent/read", { body: file })
    .then(begin, (error) => toast(messageOf(error), "error"))
    .finally(() => {
      input.value = "";
    });
}
