/** Tries until it succeeds, ever more patiently: without its art a table cannot be played. */
export async function persist<T>(attempt: () => Promise<T>): Promise<T> {
  for (let wait = 500; ; wait = Math.min(2 * wait, 8000)) {
    try {
      return await attempt();
    } catch {
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
}
