// A record that no table holds travels in its link's fragment, which no server keeps or logs.
import { t } from "../../lib/language";

export const maxRecordBytes = 1 << 20;

export async function pack(record: string): Promise<string> {
  const deflated = new Blob([record]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpack(packed: string): Promise<Blob> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      size += chunk.length;
      if (size > maxRecordBytes) out.error();
      else out.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(inflated.pipeThrough(limit)).blob();
  } catch {
    throw new Error(
      size > maxRecordBytes
        ? t("The record in this link is larger than 1 MiB.")
        : t("This link is cut short or damaged. The game is in the link itself, so all of it must be copied."),
    );
  }
}
