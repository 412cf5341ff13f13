// Walks a tree of moments that the engine computed. It knows no rule, and shows text only as text.
(() => {
  "use strict";

  const { shapes, pieces, rounds, words } = JSON.parse(document.getElementById("game").textContent);
  const byId = (id) => document.getElementById(id);
  let moments, at, timer, isPlaying = false;

  // The felt

  let shown = new Map(); // by key: { node, shape, card }

  function place(node, x, y, scale, angle) {
    node.style.transform = `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;
  }

  function paint(frame, seconds) {
    const next = frame.map((index) => pieces[index]);
    const keys = new Set(next.map(([key]) => key));
    const leaving = [...shown].filter(([key]) => !keys.has(key)).map(([, piece]) => piece);
    const now = new Map();
    for (const [key, shape, card, x, y, scale, angle, source] of next) {
      // A card that moves to another place keeps its node, and so is seen to move.
      const same = card ? leaving.findIndex((piece) => piece.card === card) : -1;
      const old = shown.get(key) ?? (same < 0 ? null : leaving.splice(same, 1)[0]);
      const node = old?.node ?? document.createElementNS("http://www.w3.org/2000/svg", "g");
      if (old?.shape !== shape) node.innerHTML = shapes[shape];
      if (!old) place(node, ...(source ?? [x, y]), scale, angle);
      node.style.transitionDuration = `${seconds}s`;
      now.set(key, { node, shape, card });
    }
    shown = now;
    byId("pieces").replaceChildren(...[...now.values()].map((piece) => piece.node));
    byId("pieces").getBoundingClientRect(); // so that each transition has a start
    for (const [key, , , x, y, scale, angle] of next) place(now.get(key).node, x, y, scale, angle);
  }

  function animate([[frame, moving, resting], ...rest]) {
    const pace = 1 / Number(byId("speed").value);
    paint(frame, moving * pace);
    const seconds = moving + (rest.length ? resting : moments[at].pause);
    const then = rest.length ? () => animate(rest) : () => isPlaying && go(moments[at].children[0]);
    timer = setTimeout(then, 1000 * seconds * pace);
  }

  // The tree

  function way(index, step) {
    const found = [];
    while ((index = step(moments[index])) != null) found.push(index);
    return found;
  }
  const past = () => way(at, (moment) => moment.parent);
  const onward = () => way(at, (moment) => moment.children[0]);
  const line = () => [...past().reverse(), at, ...onward()];
  const siblings = (index) => moments[moments[index].parent]?.children ?? [index];
  const stage = (indexes) => indexes.find((index) => moments[index].traits.includes("stage")) ?? indexes.at(-1);

  function go(index) {
    if (index === undefined) return;
    const moment = moments[index];
    const isNext = moment.parent === at;
    isPlaying &&= isNext && moment.children.length > 0;
    at = index;
    clearTimeout(timer);
    animate(isNext ? moment.beats : [[moment.beats.at(-1)[0], 0.15, 0]]);
    tell(moment);
  }

  function jump(index) {
    isPlaying = false;
    go(index ?? at);
  }

  // The panel

  function element(tag, text, className = "") {
    const node = Object.assign(document.createElement(tag), { className });
    text.split(/((?:10|[2-9JQKA])?[♥♦])/).forEach((part, count) => {
      node.append(count % 2 ? Object.assign(document.createElement("span"), { className: "red", textContent: part }) : part);
    });
    return node;
  }

  function button(text, index, className) {
    return Object.assign(element("button", text, className), { onclick: () => jump(index) });
  }

  function tell(moment) {
    const moves = line();
    const fork = moves.find((index) => siblings(index)[0] !== index);
    const main = fork && siblings(fork)[0];
    const focus = document.activeElement.parentElement?.id;
    byId("felt").setAttribute("aria-label", moment.description);
    byId("status").className = moment.traits.join(" ");
    byId("status").replaceChildren(
      element("strong", moment.heading),
      element("p", moment.text),
      element("small", moment.details),
      ...moment.questions.map(([prompt, ...hints]) => {
        const question = element("p", prompt, "question");
        for (const hint of hints) {
          question.appendChild(element("details", "")).append(element("summary", words.hint), element("span", hint));
        }
        return question;
      }),
    );
    byId("sides").replaceChildren(
      ...(fork ? [button(words.main, main)] : []),
      ...siblings(at).filter((index) => index !== at && index !== main).map((index) => button(moments[index].instead, index)),
    );
    byId("moves").replaceChildren(
      ...moves.slice(1).map((index, count) => {
        const { label, title, traits } = (count >= moves.indexOf(at) && moments[index].riddle) || moments[index];
        const node = button(label, index, traits.join(" "));
        node.classList.toggle("aside", Boolean(fork) && count + 1 >= moves.indexOf(fork));
        node.ariaLabel = title;
        node.ariaCurrent = index === at ? "step" : null;
        return node;
      }),
    );
    const current = byId("moves").querySelector("[aria-current]");
    byId("moves").scrollTop = current ? current.offsetTop - byId("moves").clientHeight / 2 : 0;
    if (focus === "moves" || focus === "sides") current?.focus({ preventScroll: true });
    Object.assign(byId("slider"), { max: moves.length - 1, value: moves.indexOf(at) });
    byId("play").ariaPressed = String(isPlaying);
  }

  function open(index) {
    const round = rounds[index];
    ({ moments } = round);
    byId("title").textContent = round.title;
    byId("moves").style.setProperty("--columns", round.players);
    at = undefined;
    jump(0);
  }

  const steps = {
    first: () => 0,
    "stage-back": () => stage(past()),
    back: () => past()[0],
    forward: () => onward()[0],
    "stage-forward": () => stage(onward()),
    last: () => onward().at(-1),
  };
  for (const [id, target] of Object.entries(steps)) byId(id).onclick = () => jump(target());
  byId("play").onclick = () => {
    isPlaying = !isPlaying && onward().length > 0;
    go(isPlaying ? onward()[0] : at);
  };
  byId("slider").oninput = ({ target }) => jump(line()[target.value]);
  byId("round").onchange = ({ target }) => open(target.selectedIndex);
  byId("round").append(...rounds.map((round) => new Option(round.title)));
  byId("round").hidden = rounds.length < 2;
  document.addEventListener("keydown", (event) => {
    const id = { ArrowLeft: "back", ArrowRight: "forward" }[event.key];
    if (id && !event.altKey && !event.metaKey && !event.target.matches("input, select")) byId(id).click();
  });
  open(0);
})();
