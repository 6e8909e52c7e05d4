// The React component. React owns one empty element, and the game lives inside it.

import { createElement, useEffect, useId, useLayoutEffect, useRef } from "react";

import { mountGame } from "../../crates/page/assets/game.js";
import { Local } from "../local.js";

/** @typedef {import("./types.js").TicTacToeProps} Props */

/** React 18 warns about layout effects on a server, where no effect runs anyway. */
const useMountEffect = typeof document === "undefined" ? useEffect : useLayoutEffect;

/** @param {Props} props */
export function TicTacToe(props) {
  const { size, k, exact, renju, opening, computer, level, names, className, style } = props;
  const id = useId().replace(/\W/g, "");
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const latest = useRef(props);
  const kept = useRef({ settings: "", state: /** @type {string | undefined} */ (undefined) });
  const settings = query({ size, k, exact, renju, opening, computer, level });
  const players = query(
    names && "length" in names ? { x: names[0], o: names[1] } : { x: names?.x, o: names?.o },
  );

  useMountEffect(() => {
    latest.current = props;
  });

  useMountEffect(() => {
    const { state } = kept.current;
    const goesOn = kept.current.settings === settings && state !== undefined;
    const local = new Local(`noughts${id}`);
    const root = goesOn
      ? local.open(state, `do=players&${players}`)
      : local.open(`${settings}&${players}`);
    const keep = () => (kept.current = { settings, state: root.dataset.state });
    keep();
    box.current?.replaceChildren(root);
    addStyles(root);
    const stop = mountGame(root, local.send, {
      onChange(events) {
        keep();
        for (const event of events) report(event, latest.current);
      },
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

/**
 * @param {import("../../crates/page/assets/board.js").GameEvent} event
 * @param {Props} props
 */
function report({ event, mark, name = "", computer, cell, moves: list }, { onMove, onGameOver }) {
  const moves = list.split(",").map(Number);
  const player = { name, computer: computer !== undefined };
  if (event === "end")
    onGameOver?.({ result: mark ?? "draw", moves, winner: mark ? player : null });
  else if (event === "move" && mark) onMove?.({ cell: Number(cell), mark, moves, player });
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
