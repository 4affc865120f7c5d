import { api, request } from "../../lib/api";
import { download } from "../../lib/browser";
import { trace } from "./shapes";
import { lookKeys, type Spec } from "./spec";

/** A card and its bleed at 300 dpi: what the server would crop a picture to. */
const [width, height] = [840, 1140];

/** Crops a picture to a card, as a data URL small enough to live in a theme. What is clear in it stays clear. */
export async function embed(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can read. Try a PNG, JPEG or WebP.`);
  });
  try {
    return crop(picture);
  } finally {
    picture.close();
  }
}

/** The server would flatten an embedded picture of another size onto its colour. */
async function refit(embedded: string): Promise<string> {
  const picture = Object.assign(new Image(), { src: embedded });
  await picture.decode();
  return picture.width === width && picture.height === height ? embedded : crop(picture);
}

function crop(picture: ImageBitmap | HTMLImageElement): string {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw pictures.");
  const scale = Math.max(width / picture.width, height / picture.height);
  const [w, h] = [picture.width * scale, picture.height * scale];
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, (width - w) / 2, (height - h) / 2, w, h);
  const clear = pen.getImageData(0, 0, width, height).data.some((level, i) => i % 4 === 3 && level < 250);
  // A browser that cannot write WebP writes PNG.
  return canvas.toDataURL(clear ? "image/webp" : "image/jpeg", 0.88);
}

function complete(theme: Partial<Spec>): Promise<{ theme: Spec; file: string }> {
  return api("/studio/save", { body: { theme } });
}

/** Reads a theme file, with the pictures and drawings that it names if they were chosen along with it. */
export async function openTheme(files: File[]): Promise<Spec> {
  const main = files.find((file) => !file.type.startsWith("image/"));
  if (!main) throw new Error("Choose a theme's .toml file, along with any pictures that it names.");
  const chosen = (kind: string, path: string) => {
    const name = path.split(/[/\\]/).at(-1);
    const file = files.find((file) => file.name === name);
    if (!file) throw new Error(`${main.name} uses the ${kind} ${name}. Choose both files together.`);
    return file;
  };
  const spec = await api<Partial<Spec>>("/studio/read", { body: main });
  for (const key of lookKeys) {
    const look = spec[key];
    if (!look?.image) continue;
    if (look.image.startsWith("data:")) {
      // The server says what is wrong with a picture that cannot be read.
      look.image = await refit(look.image).catch(() => look.image);
      continue;
    }
    look.image = await embed(chosen("picture", look.image));
  }
  for (const shape of Object.values({ ...spec.notes, ...spec.suits })) {
    if (/\.svg$/i.test(shape.path)) shape.path = await trace(chosen("drawing", shape.path));
  }
  return (await complete(spec)).theme;
}

function fileName(spec: Spec): string {
  return (
    spec.name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "theme"
  );
}

export async function saveTheme(spec: Spec): Promise<void> {
  download(`${fileName(spec)}.toml`, new Blob([(await complete(spec)).file], { type: "application/toml" }));
}

export async function fetchOutput(kind: "print" | "export", theme: Spec, options: object): Promise<void> {
  const response = await request(`/studio/${kind}`, { body: { theme, options } });
  // The file is sent as it is drawn, so it can fail long after it has begun.
  const file = await response.blob().catch(() => {
    throw new Error("The download was cut off. Check your connection, and try again.");
  });
  download(`${theme.deck}-${fileName(theme)}.${kind === "print" ? "pdf" : "zip"}`, file);
}
