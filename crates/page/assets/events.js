// What this browser keeps of events: its secrets for each, which every tab shares, and what each tab is doing.

import { load, store } from "./device.js";

const PREFIX = "noughts-event-";

/**
 * @typedef {object} Entry
 * @property {string} [organiser] The organiser's secret.
 * @property {string} [player] A player's secret, made up before joining.
 * @property {boolean} [joined] Whether the event has given that a place.
 * @property {number} [at] When it last changed.
 */

/**
 * @param {string} id
 * @returns {Entry}
 */
export function entry(id) {
  return load(PREFIX + id, (value) => value instanceof Object) ?? tabValue(PREFIX + id) ?? {};
}

/**
 * Where lasting storage is off or full, the tab's own has to do.
 * @param {string} id
 * @param {Entry} changes
 */
export function keep(id, changes) {
  const value = { ...entry(id), ...changes, at: Date.now() };
  if (!store(PREFIX + id, value)) keepInTab(PREFIX + id, value);
}

/** @returns {[string, string][]} `organiser` or `player` and an event's id, the latest first. */
export function events() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const all = keys.map((key) => key.slice(PREFIX.length)).map((id) => ({ id, ...entry(id) }));
  all.sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
  /** @type {[string, string][]} */
  const fields = [];
  for (const { id, organiser, joined } of all) {
    if (organiser) fields.push(["organiser", id]);
    if (joined) fields.push(["player", id]);
  }
  return fields;
}

/** @type {Map<string, unknown>} Stands in where the tab has no storage either. */
const remembered = new Map();

/**
 * @param {string} key
 * @returns {any}
 */
export function tabValue(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? remembered.get(key);
  } catch {
    return remembered.get(key);
  }
}

/**
 * @param {string} key
 * @param {unknown} value Without one, the key is removed.
 */
export function keepInTab(key, value) {
  remembered.set(key, value);
  try {
    if (value === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // It lasts as long as the page.
  }
}

/** A seat in one of an event's rooms, which the player's secret for the event takes. */
export class EventSeat {
  borrowed = "";
  isTaken = false;

  /** @param {string} id The event's. */
  constructor(id) {
    const { joined, player = "" } = entry(id);
    this.secret = joined ? player : "";
  }

  // The event gives its seats out, so the room changes nothing that is kept.
  ensureSecret() {}
  accept() {}
  reject() {}
}
