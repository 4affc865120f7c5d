import { useState } from "preact/hooks";
import type { Group, Hand } from "../../api/scan.gen";
import { Glossed } from "../../glossary";
import { count } from "../../lib/words";
import { IconButton } from "../../ui";
import { nameLink } from "../guide/cards";
import { Cards } from "./cards";
import { Ask, type HelpProps, idsOf, Marking, NeedsNoGame, noGameOnly } from "./question";

export function Groups(props: HelpProps) {
  const hand = noGameOnly(props.sightings).map(({ card }) => card);
  if (hand.length === 0) return <NeedsNoGame />;
  return (
    <>
      <h2>Scales and Chords</h2>
      <Ask<Hand> path="/scan/hand" body={{ hand }}>
        {({ groups }) => <GroupList groups={groups} {...props} />}
      </Ask>
      <p class="small">
        The guide tells{" "}
        <a href={nameLink(hand)} target="_blank" rel="noopener">
          what one more card would make
        </a>
        .
      </p>
    </>
  );
}

function GroupList({ groups, sightings, onMarks }: HelpProps & { groups: Group[] }) {
  const [shown, setShown] = useState<Group>();
  if (groups.length === 0) return <p>These cards make no Scale, Chord or Key Group.</p>;
  return (
    <>
      <ul class="plain-list scan-answers" aria-label="Groups">
        {groups.map((group) => (
          <li key={group.cards.join()}>
            <div class="scan-answer-head">
              <h3>
                <Glossed text={group.names[0] ?? ""} />
                {group.names.length > 1 && <small>also {group.names.slice(1).join(", ")}</small>}
              </h3>
              <IconButton
                icon="eye"
                label={`Show ${group.cards.join(" ")} in the picture`}
                aria-pressed={group === shown}
                onClick={() => {
                  setShown(group === shown ? undefined : group);
                  if (group !== shown) document.querySelector(".scan-picture")?.scrollIntoView({ block: "nearest" });
                }}
              />
            </div>
            <Cards cards={group.cards} />
          </li>
        ))}
      </ul>
      {shown && <Marking ids={idsOf(shown.cards, sightings)} kind="chosen" onMarks={onMarks} />}
    </>
  );
}

export function Points({ sightings }: HelpProps) {
  const hand = noGameOnly(sightings).map(({ card }) => card);
  if (hand.length === 0) return <NeedsNoGame />;
  return (
    <>
      <h2>Force Majeure points</h2>
      <Ask<Hand> path="/scan/hand" body={{ hand }}>
        {({ points, scores }) => (
          <>
            <p class="scan-total">
              <strong>{count(points, "point")}</strong> to the winner, if these are the cards left in the other hands.
            </p>
            <ul class="plain-list scan-answers">
              {scores.map(({ each, cards, points }) => (
                <li key={each}>
                  <h3>
                    {count(cards.length, "card")} at {count(each, "point")}: {points}
                  </h3>
                  <Cards cards={cards} />
                </li>
              ))}
            </ul>
          </>
        )}
      </Ask>
    </>
  );
}
