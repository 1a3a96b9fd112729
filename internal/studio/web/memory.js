// What a game or a lesson keeps from one session to the next.

/** @template State */
export class Memory {
  /** @type {{subject: string, state: State} | undefined} */
  #last;

  /**
   * Returns the same state as the last time if the subject is equal, and otherwise a fresh one.
   * @param {object} subject
   * @param {() => State} fresh
   */
  recall(subject, fresh) {
    const written = JSON.stringify(subject);
    if (this.#last?.subject !== written) this.#last = { subject: written, state: fresh() };
    return this.#last.state;
  }
}
