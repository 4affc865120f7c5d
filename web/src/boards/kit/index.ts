// Parts that boards share. All but Card and Markup must be drawn inside a Board.
export { Card } from "./card";
export { cardName, cardNames } from "./cards";
export { useEnding } from "./ending";
export { Hand, type HandSort } from "./hand";
export { inspect, inspectable } from "./inspector";
export { useKeys } from "./keys";
export { cardMark, Markup, seated, seatMark, spoken } from "./markup";
export { Action, Prompt } from "./prompt";
export { Plate, Seats } from "./seats";
export { useSize } from "./size";
export { Stock } from "./stock";
export { placeOf, Travel, type Trip } from "./travel";
