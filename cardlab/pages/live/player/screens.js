// Shows each screen that comes, after the beats of its animation.
const QUICK_SECONDS = 0.8; // an animation within it holds no control back
const MOST_BEATS_BEHIND = 12;

function showScreens(main, felt, press, words) {
  const [frame, form, root] = [element("header"), element("div", "", "form"), element("section", "", "exercise cardlab-table")];
  const [prompt, beside] = [element("h1", "", "prompt cardlab-prompt"), element("div", "", "beside")];
  const shapes = {};
  root.append(prompt);
  root.hidden = true;
  main.append(frame, form, root);
  const table = makeTable(root, { felt, shapes });
  const [framing, controls] = [makeParts((...each) => press(latest, ...each)), makeParts((...each) => press(shown, ...each))];
  table.status.after(beside);
  const spots = new Map();
  let latest, shown, beats = [], timer = null, restUntil = 0, isLong = false, written = {}, isOwn = false, isNoteNew = false;

  // Text that is set again would be read out again, and would lose its place for a finger.
  function write(name, value, set) {
    if (written[name] !== (written[name] = JSON.stringify(value))) set(value);
  }

  function take(screen, followsOwnPress) {
    const isOtherTask = latest?.prompt !== screen.prompt || latest?.form?.id !== screen.form?.id;
    [latest, isOwn] = [screen, followsOwnPress];
    Object.assign(shapes, screen.shapes);
    document.documentElement.lang = screen.language;
    setChildren(frame, screen.frame.map(framing.nodeFor));
    setChildren(form, screen.form ? [framing.nodeFor(screen.form)] : []);
    framing.forgetTheRest();
    root.hidden = Boolean(screen.form);
    if (isOtherTask) scrollTo(0, 0);
    if (screen.form || followsOwnPress || isOtherTask || beats.length > MOST_BEATS_BEHIND) stop();
    if (screen.form) return main.dispatchEvent(new Event("shown"));
    write("prompt", screen.prompt, (text) => prompt.replaceChildren(...element("span", text).childNodes));
    beats.push(...screen.beats.map(([pieces, ...rest]) => [pieces ?? screen.pieces, ...rest]));
    isLong = beats.reduce((sum, [, moving, resting], at) => sum + moving + (at < beats.length - 1 ? resting : 0), 0) > QUICK_SECONDS;
    if (isLong) table.offerSkipping(words().skip, skip);
    else showControls();
    if (timer === null) playOn();
  }

  function stop() {
    clearTimeout(timer);
    [beats, timer, restUntil, isLong] = [[], null, 0, false];
  }

  function skip() {
    stop();
    playOn();
  }

  // The last beat rests only if another follows, so that a finished trick is seen before it goes.
  function playOn() {
    timer = null;
    if (!beats.length) return arrive();
    if (restUntil > performance.now()) return void (timer = setTimeout(playOn, restUntil - performance.now()));
    const [pieces, moving, resting, status] = beats.shift();
    table.felt.lay(pieces, moving);
    write("status", isLong ? status : latest.status, table.tell);
    restUntil = performance.now() + 1000 * (moving + resting);
    timer = setTimeout(playOn, 1000 * moving);
  }

  function arrive() {
    isLong = false;
    table.felt.lay(latest.pieces, shown ? 0.15 : 0);
    table.felt.describe(latest.description);
    showControls();
    if (latest.shaken) table.felt.shakeKey(latest.shaken);
    // The page moves for a reason or a rule, and for a button that leads on. It stays still under a choice.
    const hasReason = latest.status[0] !== "plain" || latest.actions.some(({ id }) => id === "why");
    const leadsOn = latest.actions.length && !latest.spots.length;
    if (latest.sheet) scrollTo(0, 0);
    else if (leadsOn || (isOwn && (hasReason || isNoteNew))) table.bringIntoView(true);
    [latest.shaken, isOwn, isNoteNew] = ["", false, false];
  }

  function spotFor([key, name, box, isChosen]) {
    if (!spots.has(key)) spots.set(key, pressable("", () => press(shown, key)));
    const node = table.placeSpot(spots.get(key), name, box);
    node.dataset.id = key;
    node.setAttribute("aria-pressed", isChosen);
    return node;
  }

  function showControls() {
    const screen = (shown = latest);
    write("status", screen.status, table.tell);
    // These two are the engine's own HTML, in which all names are escaped.
    write("note", screen.note, (html) => ([table.note.innerHTML, isNoteNew] = [html, Boolean(html)]));
    write("sheet", screen.sheet, (html) => (table.sheet.innerHTML = html));
    setChildren(beside, screen.beside.map(controls.nodeFor));
    const onFelt = [...screen.spots.map(spotFor), ...(screen.sheet ? [table.sheet] : [])];
    table.show(onFelt, screen.actions.map(controls.nodeFor), screen.tools.map(controls.nodeFor));
    controls.forgetTheRest();
    root.classList.toggle("is-due", screen.spots.length > 0);
    main.dispatchEvent(new Event("shown"));
  }

  return { take, root, skip, isBusy: () => isLong };
}

