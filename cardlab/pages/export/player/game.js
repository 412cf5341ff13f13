// Walks the moments of recorded rounds.
function playGames({ film, rounds, words }) {
  const felt = makeFelt(film);
  let round, moments, at, timer, isPlaying = false;
  byId("stage").prepend(felt.node);

  function animate([[frame, moving, resting], ...rest]) {
    const pace = 1 / Number(byId("speed").value);
    felt.paint(frame, moving * pace);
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

  function button(text, index, className) {
    return Object.assign(element("button", text, className), { onclick: () => jump(index) });
  }

  function folded(summary, text) {
    const node = element("details");
    node.append(element("summary", summary), element("span", text));
    return node;
  }

  function showTotals(totals) {
    byId("totals").hidden = !totals;
    if (!totals) return;
    const list = element("dl");
    for (const [name, total] of totals.rows) list.appendChild(element("div")).append(element("dt", name), element("dd", total));
    byId("totals").replaceChildren(element("strong", totals.heading), list, element("p", totals.remark));
  }

  function tell(moment) {
    const moves = line();
    const fork = moves.find((index) => siblings(index)[0] !== index);
    const main = fork && siblings(fork)[0];
    const hasFocus = byId("panel").contains(document.activeElement);
    felt.describe(moment.description);
    byId("status").className = moment.traits.join(" ");
    byId("status").replaceChildren(
      element("strong", moment.heading),
      element("p", moment.text),
      element("small", moment.details),
      ...moment.questions.map(({ prompt, hints, answer }) => {
        const question = element("p", prompt, "question");
        question.append(...hints.map((hint) => folded(words.hint, hint)), folded(words.answer, answer));
        return question;
      }),
    );
    showTotals(moment.totals ?? round.totals);
    const following = rounds.indexOf(round) + 1;
    const goesOn = !fork && !moment.children.length && following < rounds.length;
    byId("sides").replaceChildren(
      ...(fork ? [button(words.main, main)] : []),
      ...siblings(at).filter((index) => index !== at && index !== main).map((index) => button(moments[index].instead, index)),
      ...(goesOn ? [pressable(words.next, () => open(following))] : []),
    );
    byId("moves").replaceChildren(
      ...moves.slice(1).map((index, count) => {
        const { label, title, traits } = (count >= moves.indexOf(at) && moments[index].riddle) || moments[index];
        const node = button(label, index, traits.join(" "));
        node.classList.toggle("aside", Boolean(fork) && count + 1 >= moves.indexOf(fork));
        node.ariaLabel = title.includes(label) ? title : `${title}, ${label}`;
        node.tabIndex = index === (at || moves[1]) ? 0 : -1; // the arrows go from move to move
        node.ariaCurrent = index === at ? "step" : null;
        return node;
      }),
    );
    const current = byId("moves").querySelector("[aria-current]");
    byId("moves").scrollTop = current ? current.offsetTop - byId("moves").clientHeight / 2 : 0;
    if (hasFocus) byId("moves").querySelector("[tabindex='0']")?.focus({ preventScroll: true });
    Object.assign(byId("slider"), { max: moves.length - 1, value: moves.indexOf(at) });
    byId("play").ariaPressed = String(isPlaying);
  }

  function open(index) {
    round = rounds[index];
    ({ moments } = round);
    document.title = byId("title").textContent = round.title;
    byId("round").selectedIndex = index;
    for (const [id, label] of Object.entries(round.steps)) Object.assign(byId(id), { title: label, ariaLabel: label });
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
  byId("round").append(...rounds.map(({ name }) => new Option(name)));
  byId("round").hidden = rounds.length < 2;
  document.addEventListener("keydown", (event) => {
    const id = { ArrowLeft: "back", ArrowRight: "forward" }[event.key];
    if (id && !event.altKey && !event.metaKey && !event.target.matches("input, select")) byId(id).click();
  });
  open(0);
}
