// Sharing the window between the things to do, the board and the controls.
//
// The board gives way to the things to do. If they still don't all fit, the controls are held back,
// and the big button pages through the list before it lets the player go on.
const WAYS_TO_FIT = ["roomy", "tight", "no-board"]; // table.css has the sizes
const SLACK = 1; // pixels, for rounding

export class Reading {
  #root;
  #news = null; // the id of what is being told
  #wantsBoard = false;
  read = null; // the id of the last news whose things to do have all been in view

  constructor(root, read) {
    this.#root = root;
    this.read = read;
    root.addEventListener("scroll", () => this.#count(), true);
  }

  get holdsBack() {
    return this.#main?.dataset.fit === "reading";
  }

  // After each new drawing.
  show(news, hasBegun) {
    if (news && news !== this.#news) [this.#news, this.#wantsBoard] = [news, false];
    this.#wantsBoard ||= hasBegun;
    this.fit();
  }

  // The player has turned to the board, which now needs its size more than the list does.
  enlargeBoard() {
    this.#wantsBoard = true;
    this.fit();
  }

  fit() {
    const main = this.#main;
    if (!main) return;
    const last = this.#toDo.at(-1);
    const isRead = !last || this.read === this.#news;
    const isPlayedOn = "playedOn" in main.dataset;
    const fits = (way) => {
      main.dataset.fit = way;
      main.style.setProperty("--need", `${last ? this.#depth(last) : 0}px`);
      return this.#allFits();
    };
    const boardFirst = isRead && isPlayedOn && this.#wantsBoard;
    if (last && !boardFirst && WAYS_TO_FIT.filter((way) => way !== "no-board" || !isPlayedOn).some(fits)) {
      if (!isRead) this.#story.scrollTop = 0;
      this.read = this.#news;
    } else if (isRead) {
      main.dataset.fit = "roomy";
      main.style.removeProperty("--need");
      if (!this.#allFits()) main.dataset.fit = isPlayedOn ? "crowded" : "no-board";
    } else {
      main.removeAttribute("data-small-board");
      fits("reading");
      main.toggleAttribute("data-small-board", this.#root.querySelector(".stage")?.clientHeight < 110);
      this.#count();
    }
  }

  // The big button, while the controls are held back.
  readOn() {
    const [next] = this.#below();
    if (next) {
      const story = this.#story;
      const down = next.getBoundingClientRect().top - story.getBoundingClientRect().top;
      // One that is higher than the window goes by in parts.
      story.scrollTop += down > 8 ? down - 4 : story.clientHeight * 0.8;
      this.#count();
    } else {
      this.read = this.#news;
      this.enlargeBoard();
    }
  }

  get #main() {
    return this.#root.querySelector("main");
  }

  get #story() {
    return this.#root.querySelector(".story");
  }

  get #toDo() {
    return this.#root.querySelector(".gate") ? [...this.#root.querySelectorAll(".to-do > li")] : [];
  }

  #depth(item) {
    const story = this.#story;
    return Math.ceil(item.getBoundingClientRect().bottom - story.getBoundingClientRect().top + story.scrollTop) + 4;
  }

  #allFits() {
    const boxes = this.#root.querySelectorAll("main, .panel, .inputs");
    return [...boxes].every((box) => box.scrollHeight <= box.clientHeight + SLACK);
  }

  #below() {
    const { bottom } = this.#story.getBoundingClientRect();
    return this.#toDo.filter((item) => item.getBoundingClientRect().bottom > bottom + SLACK);
  }

  #count() {
    if (!this.holdsBack) return;
    const gate = this.#root.querySelector(".gate");
    const left = this.#below().length;
    gate.toggleAttribute("data-more", left > 0);
    gate.querySelector("output").textContent = left;
  }
}
