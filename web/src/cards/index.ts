// Card art. The server draws it; the client only chooses a theme and refers to its sprite.
export { CardFace } from "./card";
export { useMixedThemes } from "./mixed";
export { useOwnDeck } from "./own";
export { ThemePicker } from "./picker";
export { type Deck, type GameDeck, harmonies, type Swatch, suits } from "./themes";
