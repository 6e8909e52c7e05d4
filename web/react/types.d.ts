import type { CSSProperties, ReactElement } from "react";

export type Mark = "X" | "O";

export interface Player {
  name: string;
  computer: boolean;
}

export interface TicTacToeProps {
  /** One side, or width by height such as `"7x6"`, each from 3 to 26. The default is 3. */
  size?: number | string;
  /** How many in a row win. The default is the shorter side, at most 5. */
  k?: number;
  /** Only exactly `k` in a row wins. */
  exact?: boolean;
  /** Five in a row with forbidden moves for X. The default size is then 15. */
  renju?: boolean;
  /** How a game starts, on a board of 36 cells or more with `k` at least 4. */
  opening?: "free" | "balanced" | "swap2";
  /** The marks that the computer plays. */
  computer?: "x" | "o" | Mark | "both";
  /** A name, or a number from 1 to 12. The names are 1, 4, 8 and 12. */
  level?: "easy" | "medium" | "hard" | "best" | number | `${number}`;
  /** Who starts as X, and as O. Changing them keeps the game, unlike changing a prop above. */
  names?: { x?: string; o?: string } | readonly [string, string];
  /** A person or the computer has moved. Cells count from 1 at the top left. */
  onMove?: (move: { cell: number; mark: Mark; moves: number[]; player: Player }) => void;
  /** That move ended the game. */
  onGameOver?: (game: { result: Mark | "draw"; moves: number[]; winner: Player | null }) => void;
  className?: string;
  style?: CSSProperties;
}

export function TicTacToe(props: TicTacToeProps): ReactElement;
