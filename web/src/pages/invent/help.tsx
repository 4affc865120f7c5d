import { vocabulary } from "./editor/vocabulary";

export function Help() {
  return (
    <div class="invent-page stack">
      <p>
        The rules are read from <code>def play():</code> down. Lines that are indented belong to the line above them
        that ends in a colon. Change a number or a word, and the table follows; Undo takes it back.
      </p>
      <p class="muted small">
        Point at a word in the rules to see what it means. Tab indents; to leave the editor by keyboard, press Esc and
        then Tab.
      </p>
      {vocabulary.map(({ heading, words }) => (
        <section key={heading} class="stack">
          <h3>{heading}</h3>
          <dl class="invent-words">
            {words.map(([name, example, meaning]) => (
              <div key={name}>
                <dt>
                  <code>{example}</code>
                </dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
