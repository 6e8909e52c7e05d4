// Following an event, and taking its player to each game from wherever they are waiting.

import { entry, keepInTab, tabValue } from "./events.js";
import { connect } from "./socket.js";

/** The event that this tab is playing in, the room that it was last called to, and the last that it has finished in. */
const [PLAYING, CALLED, DONE] = ["noughts-playing", "noughts-called", "noughts-done"];
/** A finished game stays in view this long before the next one, or before the table. */
const [BEFORE_GAME_MS, BEFORE_TABLE_MS] = [3000, 5000];

/** @typedef {import("./pieces.js").Update} Update */

/**
 * Keeps a connection to an event, and goes to each game that it has for this tab's player.
 * @param {string} id
 * @param {object} options
 * @param {URL} options.home The server's home page.
 * @param {"play" | "watch" | "run" | "calls"} options.wants
 * @param {number} [options.notBefore] No game is gone to sooner, by `performance.now()`.
 * @param {(update: Update) => void} [options.heard]
 * @param {(cause?: string) => void} [options.lost]
 */
export function follow(id, { home, wants, notBefore = 0, heard = () => {}, lost = () => {} }) {
  const address = new URL(`api/events/${id}/socket`, home);
  address.searchParams.set("page", new URL(`events/${id}`, home).href);
  const send = connect(() => address, {
    opened() {
      const { organiser = "", player = "", joined } = entry(id);
      send({ wants, secret: wants === "run" ? organiser : player, joined });
    },
    heard(message) {
      if (message.type !== "event") return;
      heard(message);
      if (!message.outline) return;
      const { role, stage, room } = message.outline;
      keepInTab(PLAYING, role === "player" && stage !== "finished" ? id : undefined);
      // The event may not have heard yet that the last game has ended.
      if (!room || room === tabValue(DONE)) return;
      setTimeout(() => {
        keepInTab(CALLED, room);
        location.replace(new URL(`rooms/${room}`, home));
      }, notBefore - performance.now());
    },
    lost,
    ended: lost,
  });
}

/**
 * For a room of the event `id`. Call what it returns after each change.
 * @param {string} id
 * @param {string} room
 * @param {HTMLElement} root
 * @returns {(isSeated: boolean) => void}
 */
export function fromRoom(id, room, root) {
  const home = new URL("..", location.href);
  let isFollowing = false;
  return (isSeated) => {
    // Only a watcher, or a player whose game has ended, has the way back.
    const way = root.querySelector('.controls a[href*="/events/"]');
    if (isFollowing || !(way instanceof HTMLAnchorElement) || tabValue(PLAYING) !== id) return;
    isFollowing = true;
    const wasCalled = tabValue(CALLED) === room;
    if (isSeated || wasCalled) keepInTab(DONE, room);
    follow(id, {
      home,
      wants: "calls",
      notBefore: wasCalled ? performance.now() + BEFORE_GAME_MS : 0,
    });
    if (!wasCalled) return;
    setTimeout(() => {
      const isBusy = root.hasAttribute("data-replay") || root.querySelector(":popover-open");
      if (!isBusy) location.replace(way.href);
    }, BEFORE_TABLE_MS);
  };
}

/** For the home page, where a player may be reviewing a game. It gets a way back to the table. */
export function fromHome() {
  const id = tabValue(PLAYING);
  if (!id) return;
  const way = document.createElement("div");
  const href = new URL("event.css", import.meta.url).href;
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  document.querySelector("main")?.prepend(way);
  follow(id, {
    home: new URL(".", location.href),
    wants: "calls",
    heard({ pieces }) {
      if (pieces?.pager) way.innerHTML = pieces.pager;
    },
  });
}
