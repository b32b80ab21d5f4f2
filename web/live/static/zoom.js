// The map at full size and beyond. The browser pans it, as it scrolls anything.
const STEPS = [1, 1.5, 2.25, 3.25];
const FINGER = 44; // pixels: a map opens at the first step that makes its hexes this wide

export class Zoom {
  #root;
  #step = null; // null while the map shares the window with the story
  #middle = null; // the point that is in the middle, in parts of the map's width and height

  constructor(root) {
    this.#root = root;
    root.addEventListener("scroll", ({ target }) => target === this.#pane && this.#note(), true);
  }

  toggle() {
    if (this.#step !== null) return this.close();
    const marked = this.#root.querySelector(".pane :is(.picked, .lit, .chosen, .mark)");
    const map = this.#pane.firstElementChild;
    [this.#step, this.#middle] = [0, [0.5, 0.5]];
    this.show();
    const hex = map.querySelector("[data-hex]").getBoundingClientRect().width;
    if (marked) {
      const [at, whole] = [marked, map].map((thing) => thing.getBoundingClientRect());
      this.#middle = [(at.x + at.width / 2 - whole.x) / whole.width, (at.y + at.height / 2 - whole.y) / whole.height];
    }
    this.by(STEPS.filter((scale) => scale * hex < FINGER).length);
  }

  close() {
    this.#step = null;
    this.show();
  }

  by(steps) {
    this.#step = Math.min(Math.max(this.#step + steps, 0), STEPS.length - 1);
    this.show();
  }

  // After each new drawing, too.
  show() {
    const pane = this.#pane;
    if (!pane) return (this.#step = null);
    const map = pane.firstElementChild;
    const isOpen = this.#step !== null;
    this.#root.querySelector("main").classList.toggle("zoomed", isOpen);
    this.#root.querySelector('[data-id="zoom"]').setAttribute("aria-pressed", isOpen);
    if (!isOpen) return map.style.removeProperty("width");
    const { width, height } = map.viewBox.baseVal;
    map.style.width = `${STEPS[this.#step] * Math.min(pane.clientWidth, (pane.clientHeight * width) / height)}px`;
    const [across, down] = this.#middle;
    pane.scrollTo(across * pane.scrollWidth - pane.clientWidth / 2, down * pane.scrollHeight - pane.clientHeight / 2);
  }

  get #pane() {
    return this.#root.querySelector(".pane");
  }

  #note() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth, scrollHeight } = this.#pane;
    this.#middle = [(scrollLeft + clientWidth / 2) / scrollWidth, (scrollTop + clientHeight / 2) / scrollHeight];
  }
}
