const PATIENCE_MS = 2000;
const ASK_AGAIN_MS = 30_000;

/** Asks a database something for a scrape. Scrapes share a question, so they cannot fill the pool. */
export class Probe<Answer> {
  private question: { answer: Promise<Answer | null>; at: number } | undefined;

  constructor(private readonly query: () => Promise<Answer>) {}

  /** Null if the database fails, or does not answer soon. */
  async read(): Promise<Answer | null> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<null>((giveUp) => (timer = setTimeout(giveUp, PATIENCE_MS, null)));
    return Promise.race([this.ask(), late]).finally(() => clearTimeout(timer));
  }

  private ask(): Promise<Answer | null> {
    const at = performance.now();
    if (this.question && at - this.question.at < ASK_AGAIN_MS) return this.question.answer;
    const answer = this.query()
      .catch(() => null)
      .finally(() => {
        if (this.question?.at === at) this.question = undefined;
      });
    this.question = { answer, at };
    return answer;
  }
}
