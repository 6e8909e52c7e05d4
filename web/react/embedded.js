// One game in an app's page, kept in step with the props.

import { eventsOf } from "../../crates/page/assets/board.js";
import { mountGame } from "../../crates/page/assets/game.js";
import { Local } from "../local.js";
import { reportChange, reportFinish } from "./callbacks.js";
import { PARTS, hide } from "./parts.js";
import { complain, ignored } from "./props.js";
import { movesOf, parse, problemOf } from "./reply.js";
import { firstState } from "./settings.js";
import { addStyles } from "./styles.js";

/** @typedef {import("./props.js").Props} Props */

export class Embedded {
  #box;
  #local;
  /** @type {Props | undefined} */
  #props;
  #first = { state: "", isPuzzle: false, isPosed: false };
  /** @type {HTMLElement | undefined} */
  #root;
  /** @type {ReturnType<typeof mountGame> | undefined} */
  #game;
  /** The moves that the app last heard of, or asked for. */
  #moves = "";
  /** @type {{moves: string, html: string} | undefined} A change that waits for the app to agree. */
  #proposal;

  /**
   * @param {HTMLElement} box
   * @param {string} id Starts each id inside it.
   */
  constructor(box, id) {
    this.#box = box;
    this.#local = new Local(id);
  }

  /** @param {Props} props */
  update(props) {
    const old = this.#props;
    const differs = (/** @type {keyof Props} */ key) =>
      JSON.stringify(old?.[key]) !== JSON.stringify(props[key]);
    this.#props = props;
    if (differs("settings")) {
      this.stop();
      this.#first = firstState(this.#local, props.settings);
      this.#mount(this.#first.state, props);
    } else if (!this.#game) {
      this.#mount(this.#root?.dataset.state ?? "", props);
    } else {
      if (differs("names") || differs("hide")) this.#act(`do=players&${props.names}`);
      if (differs("moves")) this.#follow(props.moves);
    }
  }

  /** The next update takes the game up again. */
  stop() {
    this.#game?.stop();
    this.#game = this.#proposal = undefined;
    this.#local.close();
  }

  /**
   * @param {string} state
   * @param {Props} props
   */
  #mount(state, { names, moves }) {
    if (moves !== undefined && this.#isLegal(moves)) {
      state = parse(this.#local.open(state, `do=moves&moves=${moves}`)).dataset.state ?? "";
    }
    const root = (this.#root = this.#trim(parse(this.#local.open(state, `do=players&${names}`))));
    // A tap would call off the search for the puzzle. The page that brings it is not inert.
    root.toggleAttribute("inert", this.#first.isPuzzle && !root.querySelector(".lesson"));
    this.#moves = movesOf(root);
    this.#box.replaceChildren(root);
    addStyles(root);
    this.#game = mountGame(root, (request) => this.#send(request), {
      filter: (html) => this.#filter(html),
      onChange: (events) => this.#report(events, movesOf(root)),
    });
  }

  /** @param {string} form */
  #act(form) {
    this.#game?.queue.push({ fields: new URLSearchParams(form) });
  }

  /** @param {string} moves */
  #isLegal(moves) {
    const problem = problemOf(parse(this.#local.open(`${this.#first.state}&moves=${moves}`)));
    if (problem) complain(ignored("moves", problem));
    return !problem;
  }

  /**
   * Puts the app's moves on the board. Whatever was asked about the old ones is dropped.
   * @param {string | undefined} moves
   */
  #follow(moves) {
    if (!this.#game || (moves !== undefined && !this.#isLegal(moves))) return;
    const { queue } = this.#game;
    const renamings = queue.actions.filter(({ fields }) => fields.get("do") === "players");
    queue.clear();
    for (const renaming of renamings) queue.push(renaming);
    this.#act(`do=moves&moves=${moves ?? this.#moves}`);
  }

  /**
   * The app's agreement is answered with the proposal, which has more than its moves: what can be
   * redone, say, or swapped marks.
   * @type {import("../../crates/page/assets/game.js").Transport}
   */
  #send(request) {
    if (request.fields.get("do") !== "moves") return this.#local.send(request);
    this.#moves = request.fields.get("moves") ?? "";
    return this.#proposal?.moves === this.#moves ? this.#proposal.html : this.#local.send(request);
  }

  /**
   * While the app controls the moves, a reply that changes them is only proposed.
   * @param {string} html
   */
  #filter(html) {
    const root = this.#trim(parse(html));
    const moves = movesOf(root);
    const isProposal = this.#props?.moves !== undefined && moves !== this.#moves;
    this.#proposal = isProposal ? { moves, html } : undefined;
    if (!isProposal) return root.outerHTML;
    reportChange(this.#props?.callbacks ?? {}, eventsOf(root), moves);
    return "";
  }

  /**
   * @param {import("../../crates/page/assets/board.js").GameEvent[]} events
   * @param {string} moves
   */
  #report(events, moves) {
    const hasChanged = moves !== this.#moves;
    this.#moves = moves;
    if (hasChanged) reportChange(this.#props?.callbacks ?? {}, events, moves);
    reportFinish(this.#props?.callbacks ?? {}, events);
  }

  /**
   * A puzzle has no game to go back to, and the app's own has no next.
   * @param {HTMLElement} root
   */
  #trim(root) {
    const selectors = (this.#props?.hide ?? []).map((part) => PARTS[part]);
    if (this.#first.isPuzzle) selectors.push("[name=do][value=game]");
    if (this.#first.isPosed) selectors.push(PARTS.again);
    hide(root, selectors);
    return root;
  }
}
