// The React component. React owns one empty element, and the game lives inside it.

import { createElement, useEffect, useId, useLayoutEffect, useRef } from "react";

import { mountGame } from "../../crates/page/assets/game.js";
import { Local } from "../local.js";

/** @typedef {import("./types.js").TicTacToeProps} Props */

/** React 18 warns about layout effects on a server, where no effect runs anyway. */
const useMountEffect = typeof document === "undefined" ? useEffect : useLayoutEffect;

/** @param {Props} props */
export function TicTacToe(props) {
  const { size, k, exact, computer, level, names, className, style } = props;
  const id = useId().replace(/\W/g, "");
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const latest = useRef(props);
  const kept = useRef({ settings: "", link: "" });
  const settings = query({ size, k, exact, computer, level });
  const players = query(
    names && "length" in names ? { x: names[0], o: names[1] } : { x: names?.x, o: names?.o },
  );

  useMountEffect(() => {
    latest.current = props;
  });

  useMountEffect(() => {
    if (kept.current.settings !== settings) kept.current = { settings, link: settings };
    const local = new Local(`noughts${id}`);
    const root = local.open(`${kept.current.link}&${players}`);
    box.current?.replaceChildren(root);
    addStyles(root);
    const stop = mountGame(root, local.send, (link, button) => {
      const [before, moves] = [movesIn(kept.current.link), movesIn(link)];
      kept.current.link = link;
      if (moves.length > before.length && button.value !== "redo")
        report(root, moves, latest.current);
    });
    return () => {
      stop();
      local.close();
    };
  }, [id, settings, players]);

  return createElement("div", {
    ref: box,
    className,
    style: { width: "var(--noughts-width, 28rem)", maxWidth: "100%", ...style },
  });
}

/** @param {Record<string, unknown>} fields */
function query(fields) {
  const given = Object.entries(fields).filter(
    ([key, value]) => value || key === "x" || key === "o",
  );
  return String(new URLSearchParams(given.map(([key, value]) => [key, String(value ?? "")])));
}

/** @param {string} link */
function movesIn(link) {
  return new URLSearchParams(link).get("moves")?.split(",").map(Number) ?? [];
}

/**
 * @param {HTMLElement} root
 * @param {number[]} moves
 * @param {Props} props
 */
function report(root, moves, { onMove, onGameOver }) {
  const mark = root.querySelector(".last")?.textContent === "X" ? "X" : "O";
  const status = root.querySelector("[role=status]")?.textContent ?? "";
  onMove?.({ cell: moves.at(-1) ?? 0, mark, moves });
  if (!status.startsWith("Next"))
    onGameOver?.({ result: status === "Draw" ? "draw" : mark, moves });
}

/** @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * An adopted sheet needs no element and no exception in a content security policy.
 * @param {HTMLElement} root
 */
function addStyles(root) {
  const scope = /** @type {Document | ShadowRoot} */ (root.getRootNode());
  if (!scope.adoptedStyleSheets) return;
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLESHEET);
  if (!scope.adoptedStyleSheets.includes(sheet))
    scope.adoptedStyleSheets = [...scope.adoptedStyleSheets, sheet];
}
