// Talking to the server, and noticing when the game has moved on or the server is gone.
const WATCH_EVERY = 400; // milliseconds
const PATIENCE = 4000;

export class Connection {
  #listener;
  #stamp = null;

  // onChange(): the page is out of date. onState(connected): after every request.
  constructor(listener) {
    this.#listener = listener;
  }

  // The next screen, or null. A call that got no answer is never repeated, since it may have played.
  async call(body) {
    const headers = { "Content-Type": "application/json" };
    const view = await this.#fetch("tap", { method: "POST", headers, body: JSON.stringify(body) });
    this.#stamp = view?.stamp ?? null;
    return view;
  }

  async watch() {
    if (!document.hidden) {
      const known = this.#stamp;
      const now = await this.#fetch("stamp");
      if (now && known === this.#stamp && now.stamp !== known) await this.#listener.onChange();
    }
    setTimeout(() => this.watch(), WATCH_EVERY);
  }

  async #fetch(path, options = {}) {
    let found = null;
    try {
      const response = await fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE) });
      found = await response.json(); // a server that doesn't let us in answers in plain text
    } catch {
      // The server is out of reach, which is reported below.
    }
    this.#listener.onState(found !== null);
    return found;
  }
}
