// A felt with its words and buttons, whether a recorded tree or a live host says what they are.
function makeTable(root, film) {
  const felt = makeFelt(film);
  const [stage, panel] = [element("div", "", "felt"), element("div", "", "panel")];
  const [status, actions, note, tools] = ["status", "actions row", "note", "tools row"].map((name) => element("div", "", name));
  const sheet = element("div", "", "sheet");
  status.setAttribute("role", "status");
  [status.tabIndex, sheet.tabIndex] = [-1, 0];
  note.setAttribute("aria-live", "polite");
  panel.append(status, actions, note);
  root.append(stage, panel, tools);
  stage.append(felt.node);
  const hasChosen = () => Boolean(stage.querySelector("[aria-pressed=true]"));

  function tell([tone, ...lines]) {
    status.className = `status cardlab-status ${tone}`;
    status.replaceChildren(...["strong", "p", "small"].flatMap((tag, at) => (lines[at] ? [element(tag, lines[at])] : [])));
  }

  function show(onFelt, now, always) {
    const change = () => {
      setChildren(stage, [felt.node, ...onFelt]);
      setChildren(actions, now);
      setChildren(tools, always);
    };
    // With nothing to press, the focus waits on the verdict, where one Enter too many does no harm.
    keepingFocus(root, change, () => actions.querySelector(".main") ?? stage.querySelector("button") ?? now[0] ?? status);
  }

  function placeSpot(node, name, [left, top, width, height]) {
    node.className = "spot cardlab-card";
    node.style.cssText = `left:${left}%;top:${top}%;width:${width}%;height:${height}%`;
    node.setAttribute("aria-label", name);
    return node;
  }

  function offerSkipping(label, skip) {
    const node = pressable("", skip, "skip");
    node.setAttribute("aria-label", label);
    if (!stage.querySelector(".skip")) show([node], [], []);
  }

  // On a phone the verdict lies under the felt. The page scrolls to it, but not while cards are
  // being chosen, and not for someone who has gone on.
  function bringIntoView(showsRule) {
    const isChoosing = hasChosen() && status.matches(".plain") && !showsRule;
    const { top, bottom } = stage.getBoundingClientRect();
    const behavior = prefersStillness() ? "instant" : "smooth";
    if (!isChoosing && bottom > innerHeight / 4 && top < innerHeight / 2) panel.scrollIntoView({ block: "nearest", behavior });
  }

  // The second half of a double tap would undo a choice, or press whatever came up next.
  // But two quick taps on cards that lie side by side count as a double tap too.
  let tapped;
  function dropEcho(event) {
    const name = nameOf(event.target);
    const isNeighbour = tapped?.isSpot && event.target.matches(".spot") && name !== tapped.name && (hasChosen() || root.ariaBusy === "true");
    if (event.detail > 1 && !isNeighbour) event.stopPropagation();
    else tapped = { name, isSpot: event.target.matches(".spot") };
  }
  root.addEventListener("click", dropEcho, true);
  root.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

  return { felt, stage, panel, status, note, sheet, tell, show, placeSpot, offerSkipping, bringIntoView };
}

