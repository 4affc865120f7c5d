import type { ComponentChildren } from "preact";
import { CardFace } from "../../art";

const sample = ["LN1", "MP2", "HF3"];

/** What to do before the first photo, round the buttons that take it. */
export function Intro({ children }: { children: ComponentChildren }) {
  return (
    <div class="scan-intro">
      <div class="scan-sample felt" aria-hidden="true">
        {sample.map((card) => (
          <div key={card}>
            <CardFace deck="nogame" card={card} />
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
        <p class="muted small">Photos are not kept. This server reads each one in memory and then forgets it.</p>
      </div>
    </div>
  );
}
