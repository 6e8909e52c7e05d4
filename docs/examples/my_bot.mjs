// Takes the centre if it can, and else any cell: noughts match bot:"node my_bot.mjs" level:4

import { createInterface } from "node:readline";

for await (const line of createInterface(process.stdin)) {
  /** @type {{width: number, height: number, legal: number[]}} */
  const { width, height, legal } = JSON.parse(line);
  const centre = width * Math.floor(height / 2) + Math.floor(width / 2) + 1;
  console.log(legal.includes(centre) ? centre : legal[Math.floor(Math.random() * legal.length)]);
}
