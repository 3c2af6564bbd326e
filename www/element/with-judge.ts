async function loadJudge(): Promise<void> {
  const judge = await import("#judge");
  await judge.loadJudge();
}

/** Waits for a part that is loaded on demand, and for the judge's wasm, which that part calls. */
export async function withJudge<Part>(loading: Promise<Part>): Promise<Part> {
  const [part] = await Promise.all([loading, loadJudge()]);
  return part;
}
