// The line to the host. Screens come as server-sent events, and presses go as posts.
// A connection can die without a word, so a new one takes over every so often, and on waking.
const RENEW_MS = 15000;
const PATIENCE_MS = 2500;

function openLine({ onScreen, onTrouble, onEnd }) {
  const path = location.pathname.replace(/\/$/, "");
  let sources = [], latest = {}, renewal, worry, hasEnded = false;

  function hangUp() {
    clearTimeout(renewal);
    clearTimeout(worry);
    worry = null;
    sources.splice(0).forEach((source) => source.close());
  }

  function renewIn(milliseconds) {
    clearTimeout(renewal);
    renewal = setTimeout(renew, milliseconds);
  }

  function renew() {
    if (hasEnded || document.hidden) return hangUp();
    const source = new EventSource(`${path}/screens`);
    let isNew = true;
    sources.splice(1).forEach((other) => other.close()); // an attempt that came to nothing
    sources.push(source);
    worry ??= setTimeout(() => onTrouble(true), PATIENCE_MS);
    renewIn(2 * PATIENCE_MS);
    source.onmessage = ({ data }) => {
      const screen = JSON.parse(data);
      if (isNew) {
        sources.filter((other) => other !== source).forEach((other) => other.close());
        sources = [source];
        clearTimeout(worry);
        worry = null;
        onTrouble(false);
        renewIn(RENEW_MS);
        screen.beats = []; // what led to it may be long past
        isNew = false;
      }
      if (screen.sender === latest.sender && screen.serial <= latest.serial) return;
      onScreen((latest = screen));
    };
    source.onerror = () => {
      source.close();
      worry ??= setTimeout(() => onTrouble(true), PATIENCE_MS);
      renewIn(1000);
    };
    source.addEventListener("ended", ({ data }) => {
      hasEnded = true;
      hangUp();
      onTrouble(false);
      onEnd(data);
    });
  }

  // Returns why the press did not count: the host's words, or null if the host was not reached.
  async function send(ticket, control, value) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), 2 * PATIENCE_MS);
    try {
      const body = JSON.stringify({ ticket, control, value });
      const response = await fetch(`${path}/press`, { method: "POST", body, signal: giveUp.signal });
      return await response.text();
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
      setTimeout(() => latest.ticket === ticket && renew(), 1000);
    }
  }

  document.addEventListener("visibilitychange", renew);
  addEventListener("online", renew);
  addEventListener("pageshow", ({ persisted }) => persisted && renew());
  renew();
  return send;
}

