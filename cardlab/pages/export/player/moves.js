// The moves of the line on show, each card under the name of its player.
function listMoves({ players, headings, gaps }, watcher, at, { hidesRest, words, jump }) {
  const [list, line, fork] = [byId("moves"), watcher.line(at), watcher.fork(at)];

  function entryOf(index, count) {
    const { riddle, shape } = watcher.moments[index];
    if (count <= line.indexOf(at)) return watcher.entry(index);
    const title = filled(words.move, { number: count });
    return hidesRest ? { label: shape.length ? title : "·", title, traits: shape } : (riddle ?? watcher.entry(index));
  }

  function inColumn(node, seat) {
    if (seat !== null) node.style.gridColumn = seat + 1;
    return node;
  }

  function button(index, count) {
    const { label, title, traits } = entryOf(index, count);
    const node = pressable(label, () => jump(index), traits.join(" "));
    node.classList.toggle("aside", Boolean(fork) && count >= line.indexOf(fork));
    node.ariaLabel = title.includes(label) ? title : `${title}, ${label}`;
    node.tabIndex = index === (at || line[1]) ? 0 : -1; // the arrows go from move to move
    node.ariaCurrent = index === at ? "step" : null;
    return inColumn(node, watcher.moments[index].column);
  }

  const names = element("div", "", "names");
  names.append(...headings.map((name) => element("span", name)));
  list.style.setProperty("--columns", players);
  list.replaceChildren(
    ...(headings.length ? [names, ...gaps.map((seat) => inColumn(element("span"), seat))] : []),
    ...line.slice(1).map((index, count) => button(index, count + 1)),
  );
  const current = list.querySelector("[aria-current]");
  list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
}

