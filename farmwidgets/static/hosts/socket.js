// Carries a page over a WebSocket to our server, with no kernel.

/** `greeting()` is added to each hello, so that a new connection finds the same place. */
export function socketLink(path, greeting) {
  const address = new URL(path, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  let socket, receive, timer;
  let failures = 0;
  const link = {
    pings: true,
    greeting,
    send(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
    listen(listener) {
      receive = listener;
      connect();
    },
    // A socket that looks open may be dead after a sleep, so silence gets a new one.
    repair(silent) {
      if (silent || socket.readyState === WebSocket.CLOSED) connect();
    },
    close() {
      clearTimeout(timer);
      if (!socket) return;
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
  function connect() {
    link.close();
    socket = new WebSocket(address);
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onopen = () => {
      failures = 0;
      link.opened();
    };
    socket.onclose = () => {
      if (failures++) link.dropped();
      // Spread out, so that a class does not knock all at once.
      timer = setTimeout(connect, Math.min(200 * 2 ** failures, 2000) * (0.5 + Math.random()));
    };
  }
  return link;
}
