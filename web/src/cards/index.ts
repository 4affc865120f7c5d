// Card art. The server draws it; the client only chooses a theme and refers to its sprite.
export { CardFace } from "./card";
export { useMixedThemes } from "./mixed";
export { ThemePicker } from "./picker";
export { type Deck, harmonies, type Swatch, suits } from "./themes";
