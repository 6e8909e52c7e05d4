// Joins a room and always plays the first free cell: node bot.js LINK

import WebSocket from "ws";

const link = process.argv[2] ?? "";
const socket = new WebSocket(link.replace(/^http/, "ws").replace(/rooms\/\w+$/, "api/$&/socket"));
/** @param {object} message */
const send = (message) => socket.send(JSON.stringify(message));

let mark = "";
let played = -1;

socket.on("open", () => send({ type: "join", name: "Bot" }));
socket.on("message", (data) => {
  const message = JSON.parse(String(data));
  if (message.type === "seated") mark = message.mark;
  if (message.type === "refused") console.error(message.message);
  if (message.type !== "state") return;
  if (message.result) {
    console.log(`Result: ${message.result}`);
    socket.removeAllListeners("message").close();
  } else if (message.next === mark && message.turn > played) {
    let cell = 1;
    while (message.moves.includes(cell)) cell++;
    send({ type: "move", cell, turn: (played = message.turn) });
  }
});
