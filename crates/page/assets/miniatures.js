// The marks on a projector's small boards, and how many boards share a row.

const SVG = "http://www.w3.org/2000/svg";
/** Each is drawn from the middle of its cell. */
const MARKS = [
  ["x", "m-.27-.27l.54.54m0-.54l-.54.54"],
  ["o", "m-.3 0a.3.3 0 0 0 .6 0a.3.3 0 0 0-.6 0"],
];

/** @param {[number, number, number[]][]} moves Each game, how many of its marks stay, and the cells that follow. */
export function drawMoves(moves) {
  for (const [game, kept, cells] of moves) {
    const board = document.querySelector(`#game-${game} .miniature`);
    const marks = board?.querySelector("g");
    if (!(board instanceof SVGSVGElement) || !marks) continue;
    const { width } = board.viewBox.baseVal;
    for (const old of [...marks.children].slice(kept)) old.remove();
    for (const cell of cells) {
      const turn = marks.childElementCount + Number(marks.dataset.first);
      const [name = "", shape] = MARKS[turn % 2] ?? [];
      const mark = marks.appendChild(document.createElementNS(SVG, "path"));
      mark.setAttribute("class", name);
      mark.setAttribute(
        "d",
        `M${(cell - 1) % width}.5 ${Math.floor((cell - 1) / width)}.5${shape}`,
      );
    }
  }
}

/** The narrowest and the widest that a board gets, and the height of the words around it, in rem. */
const [NARROWEST, WIDEST, WORDS] = [7, 22, 5.6];

/**
 * Makes the boards as large as they can be with all of them on the screen.
 * @param {HTMLElement} list
 */
export function fitBoards(list) {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const top = list.getBoundingClientRect().top + scrollY;
  const [width, height] = [list.clientWidth / rem, (innerHeight - top) / rem - 0.5];
  let columns = Math.ceil(width / WIDEST);
  const fits = () =>
    Math.ceil(list.childElementCount / columns) * (width / columns + WORDS) <= height;
  while (!fits() && width / (columns + 1) >= NARROWEST) columns++;
  list.style.setProperty("--columns", String(columns));
}
