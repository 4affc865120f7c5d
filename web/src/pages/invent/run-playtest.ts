import type { Progress, Report, Trial } from "../../api/invent.gen";
import { request } from "../../lib/api";

export interface Tested extends Trial {
  report: Report;
  basis?: string;
}

export async function runPlaytest(
  body: Trial,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Tested> {
  const response = await request("/invent/playtest", { body, signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const piece = await reader?.read().catch(() => undefined);
    if (!piece?.value) throw new Error("The connection broke before the playtest ended.");
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      const { done, report, basis, error }: Progress = JSON.parse(line);
      if (error) throw new Error(error);
      if (report) return { ...body, report, basis };
      onProgress(done);
    }
  }
}
