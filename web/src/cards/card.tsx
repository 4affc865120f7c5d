import "./cards.css";
import { mixedTheme, mixSeed } from "./mixed";
import { ownHref } from "./own";
import { cardHref, spriteReady } from "./sprites";
import { builtinThemes, type GameDeck, themeOf } from "./themes";

interface CardFaceProps {
  deck: GameDeck;
  /** The card's notation. Left out, it is the back. */
  card?: string;
  /** A theme's id, to draw this card in it whatever the player has chosen. */
  theme?: string;
}

/** A card's picture, as wide as its box. It is decoration: whatever holds it gives the name. */
export function CardFace({ deck, card: face, theme: id }: CardFaceProps) {
  if (deck === "own") return <Picture href={ownHref(face)} label={face} />;
  const card = face ?? "back";
  // All mixed themes load together, so that no request depends on a card.
  if (mixSeed.value !== undefined) builtinThemes(deck).forEach(spriteReady);
  const theme = id ? themeOf(deck, id) : (mixedTheme(deck, card) ?? themeOf(deck));
  return <SpriteCard sprite={theme && spriteReady(theme) ? theme.id : undefined} card={card} />;
}

/** A card from a sprite that is in the page, or its notation on a blank card until one is. */
export function SpriteCard({ sprite, card, filter }: { sprite?: string; card: string; filter?: string }) {
  return <Picture href={sprite && cardHref(sprite, card)} label={card === "back" ? "" : card} filter={filter} />;
}

function Picture({ href, label, filter }: { href?: string; label?: string; filter?: string }) {
  return (
    <svg class="art-card" viewBox="-125 -175 250 350" aria-hidden="true">
      {href ? (
        <use filter={filter} href={href} />
      ) : (
        <g class="art-blank">
          <rect x="-125" y="-175" width="250" height="350" rx="15" />
          <text x="-110" y="-122">
            {label}
          </text>
        </g>
      )}
    </svg>
  );
}
