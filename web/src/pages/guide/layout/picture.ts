import type { Laid } from "../../../api/guide.gen";
import { boxOf, cardSize } from "../../../boards/kit/surface";
import type { Deck } from "../../../cards";
import { cardHref, fetchSprite } from "../../../cards/sprites";
import { themeOf } from "../../../cards/themes";
import { t } from "../../../lib/language";

/** Phones refuse a canvas much larger than this. */
const maxPixels = 4000;
const finest = 2;
const spriteCardWidth = 250;

/** The layout as a PNG, in this player's theme, on the cloth. */
export async function pictureOf(layout: Laid[], deck: Deck): Promise<Blob> {
  const theme = themeOf(deck);
  if (!theme) throw new Error(t("The cards' pictures have not loaded yet."));
  const { left, top, right, bottom } = boxOf(layout);
  const scale = Math.min(finest, maxPixels / Math.max(right - left, bottom - top));
  const [width, height] = [Math.round((right - left) * scale), Math.round((bottom - top) * scale)];
  const cards = layout.map(
    ({ card, x, y, angle, faceDown }) =>
      `<use href="${cardHref(theme.id, faceDown ? "back" : card)}" transform="translate(${x} ${y}) rotate(${angle}) scale(${cardSize.x / spriteCardWidth})"/>`,
  );
  const sprite = (await fetchSprite(theme)).replace(/^.*?(?=<svg)/s, "");
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="${left} ${top} ${right - left} ${bottom - top}">${sprite}${cards.join("")}</svg>`;

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error(t("This browser cannot draw the picture."));
  pen.drawImage(image, 0, 0);
  // The shadow is cast by the pixels. Cast by the drawing, in WebKit it falls from every shape on a card.
  pen.globalCompositeOperation = "destination-over";
  Object.assign(pen, { shadowColor: "rgb(0 0 0 / 0.4)", shadowBlur: 6 * scale, shadowOffsetY: 2 * scale });
  pen.drawImage(canvas, 0, 0);
  pen.shadowColor = "transparent";
  pen.fillStyle = getComputedStyle(document.documentElement).getPropertyValue("--felt");
  pen.fillRect(0, 0, width, height);
  return canvas.convertToBlob();
}
