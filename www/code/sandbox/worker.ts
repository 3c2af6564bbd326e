/** The worker's end of a `Sandbox`. */

/** Calls `receive` with each message from the page, and a function that sends one back. */
export function onConnect<Received, Sent>(receive: (message: Received, send: (message: Sent) => void) => void): void {
  const connect = ({ ports: [port] }: MessageEvent): void => {
    if (port) port.onmessage = ({ data }) => receive(data, (message) => port.postMessage(message));
  };
  addEventListener("message", connect, { once: true });
}
