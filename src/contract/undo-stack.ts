/** What a start has to take down again, last first, whether it ran to its end or not. Node 20 has no AsyncDisposableStack. */
export class UndoStack {
  readonly #steps: (() => unknown)[] = []

  add(...steps: (() => unknown)[]): void {
    this.#steps.push(...steps)
  }

  /** Each step runs once, however often this is called. */
  readonly run = async (): Promise<void> => {
    for (const step of this.#steps.splice(0).reverse()) await step()
  }
}
