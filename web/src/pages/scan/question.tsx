import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, messageOf } from "../../lib/api";
import { Button, Loading, Notice } from "../../ui";
import type { Marks } from "./overlay";
import type { Sighting } from "./sightings";

export interface HelpProps {
  /** The cards that count: no face-down ones. */
  sightings: Sighting[];
  onMarks: (marks?: Marks) => void;
}

/** Puts a question to the server, which alone knows the rules, and draws the answer to it. */
export function Ask<T>({
  path,
  body,
  children,
}: {
  path: string;
  body: object;
  children: (answer: T) => ComponentChildren;
}) {
  const question = JSON.stringify(body);
  const [tries, setTries] = useState(0);
  const [reply, setReply] = useState<{ question: string; answer?: T; error?: string }>();
  useEffect(() => {
    const stop = new AbortController();
    api<T>(path, { body, signal: stop.signal }).then(
      (answer) => setReply({ question, answer }),
      (error) => stop.signal.aborted || setReply({ question, error: messageOf(error) }),
    );
    return () => stop.abort();
  }, [path, question, tries]);
  if (reply?.question !== question) return <Loading />;
  if (reply.answer) return <>{children(reply.answer)}</>;
  return (
    <>
      <Notice kind="error">{reply.error}</Notice>
      <Button onClick={() => setTries(tries + 1)}>Try again</Button>
    </>
  );
}

/** Marks cards on the picture for as long as it is drawn. */
export function Marking({ onMarks, ...marks }: Marks & Pick<HelpProps, "onMarks">) {
  useEffect(() => {
    onMarks(marks);
    return () => onMarks();
  }, [JSON.stringify(marks)]);
  return null;
}

export function noGameOnly(sightings: Sighting[]): Sighting[] {
  return sightings.filter(({ deck }) => deck === "nogame");
}

export function NeedsNoGame() {
  return <Notice>This is for NoGame cards, and there are none in the picture. For Nockwood, try Piles.</Notice>;
}

/** Finds a different sighting for each of the cards, twins included. */
export function idsOf(cards: string[], sightings: Sighting[]): number[] {
  const ids: number[] = [];
  for (const card of cards) {
    const found = sightings.find((s) => s.card === card && !ids.includes(s.id));
    if (found) ids.push(found.id);
  }
  return ids;
}
