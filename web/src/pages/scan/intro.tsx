import type { ComponentChildren } from "preact";
import { CardFace } from "../../cards";
import { Button } from "../../ui";
import { mostScans } from "./scans";

// Cards on screen have no Matrix, so the picture adds theirs: five rows, in which 1 is white.
const sample = {
  LN1: "11010 11110 00011 10110 11101",
  MP2: "11010 01011 00110 01011 10010",
  HF3: "01111 01011 00100 01001 00101",
};

function Matrix({ cells }: { cells: string }) {
  const whites = cells
    .split(" ")
    .flatMap((row, y) => [...row].map((cell, x) => (cell === "1" ? `M${x + 2} ${y + 2}v1h1v-1z` : "")));
  return (
    <svg class="scan-matrix" viewBox="0 0 9 9" aria-hidden="true">
      <path d={`M1 1h7v7h-7z${whites.join("")}`} />
    </svg>
  );
}

/** What to do before the first photo, round the buttons that take it. */
export function Intro({ onExample, children }: { onExample: () => unknown; children: ComponentChildren }) {
  return (
    <div class="scan-intro">
      <div class="scan-sample felt" aria-hidden="true">
        {Object.entries(sample).map(([card, cells]) => (
          <div key={card}>
            <CardFace deck="nogame" card={card} />
            <Matrix cells={cells} />
            <span class="scan-pin">
              <span>{card}</span>
            </span>
          </div>
        ))}
      </div>
      <div class="stack">
        <h2>Spread the cards out</h2>
        <p>
          The square code in the top right corner of every card must show. Any way up will do, and so will sleeves: if a
          lamp glares on one, tilt the phone a little.
        </p>
        {children}
        <p>
          <strong>This reads decks printed from Baize, not the designers' own edition.</strong> You can print one in the{" "}
          <a href="/studio">Studio</a>.
        </p>
        <Button onClick={onExample}>No cards yet? Try an example</Button>
        <p class="muted small">
          The server keeps no photo: it reads each in memory and forgets it. This browser keeps your last {mostScans},
          which you can remove.
        </p>
      </div>
    </div>
  );
}
