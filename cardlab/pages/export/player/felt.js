// Paints pieces. A frame is a list of the film's pieces, by their numbers.
function makeFelt({ felt, shapes, pieces }) {
  const node = Object.assign(document.createElement("div"), { innerHTML: felt }).firstChild;
  const layer = node.lastChild;
  let shown = new Map(); // by key: { node, shape, card }

  function place(piece, x, y, scale, angle) {
    piece.style.transform = `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;
  }

  const paint = (frame, seconds) => lay(frame.map((index) => pieces[index]), seconds);

  function lay(next, seconds) {
    const keys = new Set(next.map(([key]) => key));
    const leaving = [...shown].filter(([key]) => !keys.has(key)).map(([, piece]) => piece);
    const now = new Map();
    for (const [key, shape, card, x, y, scale, angle, source] of next) {
      // A card that moves to another place keeps its node, and so is seen to move.
      const same = card ? leaving.findIndex((piece) => piece.card === card) : -1;
      const old = shown.get(key) ?? (same < 0 ? null : leaving.splice(same, 1)[0]);
      const piece = old?.node ?? document.createElementNS("http://www.w3.org/2000/svg", "g");
      if (old?.shape !== shape) piece.innerHTML = shapes[shape];
      if (!old) place(piece, ...((seconds && source) || [x, y]), scale, angle);
      piece.style.transitionDuration = `${seconds}s`;
      now.set(key, { node: piece, shape, card });
    }
    shown = now;
    layer.replaceChildren(...[...now.values()].map((piece) => piece.node));
    if (seconds) layer.getBoundingClientRect(); // so that each transition has a start
    for (const [key, , , x, y, scale, angle] of next) place(now.get(key).node, x, y, scale, angle);
  }

  // A piece that comes takes the place of the one with its key, or else lies on top.
  function patched(frame, [coming, going]) {
    const byKey = new Map(coming.map((index) => [pieces[index][0], index]));
    const kept = frame.map((index) => byKey.get(pieces[index][0]) ?? index).filter((index) => !going.includes(index));
    return [...new Set([...kept, ...coming])];
  }

  function shakeKey(key) {
    const swing = [0, 9, -8, 6, -4, 0].map((x) => ({ translate: `${x}px` }));
    if (!prefersStillness()) shown.get(key)?.node.animate(swing, 450);
  }

  const shake = ([coming]) => coming.forEach((index) => shakeKey(pieces[index][0]));

  return { node, paint, lay, patched, shake, shakeKey, describe: (words) => node.setAttribute("aria-label", words) };
}

