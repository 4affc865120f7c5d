import type { Result } from "../../api/scan.gen";
import { api, request } from "../../lib/api";

/** More pixels read no more cards, and phones refuse a much larger canvas. */
export const photoPixels = 12_200_000;

/**
 * Redraws a picture as a JPEG of at most so many pixels. This turns it upright,
 * spares a slow link, and leaves behind where and when it was taken.
 */
export function redraw(source: CanvasImageSource, width: number, height: number, pixels: number): Promise<Blob> {
  const scale = Math.min(1, Math.sqrt(pixels / (width * height)));
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const context = canvas.getContext("2d");
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error("This browser could not draw the picture."));
    if (!context) return fail();
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = "high";
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
    canvas.toBlob((blob) => (blob ? resolve(blob) : fail()), "image/jpeg", 0.9);
  });
}

/** The server hangs up on a larger file, and a browser that is still sending may miss its reason. */
const largestFile = 16 * 2 ** 20;

/** A file that the browser cannot open goes as it is: the server reads it, or says what it is. */
export async function prepare(file: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return await redraw(image, image.naturalWidth, image.naturalHeight, photoPixels);
  } catch {
    if (file.size <= largestFile) return file;
    throw new Error("This browser cannot open that file, and it is over the limit of 16 MB. Use a JPEG, PNG or WebP.");
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** A drawing of a printed hand, to be read as any photo is. */
export async function example(): Promise<Blob> {
  const drawing = await request("/guide/cards.png?printed&cards=LN1,MN1,HN1,LP1,LF1");
  return prepare(await drawing.blob());
}

export function find(picture: Blob, signal: AbortSignal): Promise<Result> {
  return api<Result>("/scan", { body: picture, signal });
}
