// A WebSocket that comes back by itself.

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
/** A script can't see the server's pings, so it sends its own to notice a dead connection. */
const PING_MS = 10_000;

/**
 * @param {URL} url
 * @param {{opened: () => void, heard: (message: any) => void, lost: () => void}} listener
 * @returns {(message: object) => boolean} Sends a message, if the connection is open.
 */
export function connect(url, listener) {
  /** @type {WebSocket} */
  let socket;
  let delay = FIRST_RETRY_MS;

  /** @param {object} message */
  function send(message) {
    const isOpen = socket.readyState === WebSocket.OPEN;
    if (isOpen) socket.send(JSON.stringify(message));
    return isOpen;
  }

  function open() {
    let answered = true;
    const pings = setInterval(() => {
      if (!answered) return drop();
      answered = false;
      send({ type: "ping" });
    }, PING_MS);

    function drop() {
      clearInterval(pings);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      listener.lost();
      // The spread keeps a restarted server's clients from all returning at once.
      setTimeout(open, delay * (0.5 + Math.random()));
      delay = Math.min(2 * delay, SLOWEST_RETRY_MS);
    }

    socket = new WebSocket(url);
    socket.onopen = listener.opened;
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      [answered, delay] = [true, FIRST_RETRY_MS];
      listener.heard(JSON.parse(data));
    };
  }

  open();
  return send;
}
