const { felt, words: allWords } = JSON.parse(byId("data").textContent);
const main = document.querySelector("main");
const words = () => allWords[document.documentElement.lang] ?? allWords.en;
const [trouble, toast] = [element("p", "", "trouble"), element("p", "", "toast")];
const screens = showScreens(main, felt, press, words);
let waiting = null; // the screen on which a press was made, until its answer comes
let isTyped = false; // whether that press brings the text of a field
let laterTaps = [], laterPresses = [], toastTimer; // on cards, and in a form

function say(text) {
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), 4000);
}

function waitFor(screen) {
  waiting = screen;
  screens.root.ariaBusy = String(Boolean(screen));
}

// One press is under way at a time. Quick taps on more cards or keys wait their turn, as does all that follows typing.
async function press(screen, control, value, mayWait = false) {
  if (waiting && (mayWait || isTyped)) return void laterPresses.push([control, value, mayWait]);
  if (waiting) return void (waiting.spots?.some(([key]) => key === control) && laterTaps.push(control));
  isTyped = mayWait && value !== undefined;
  waitFor(screen);
  const refusal = await send(screen.ticket, control, value);
  if (refusal === "") return;
  if (waiting === screen) waitFor(null);
  [laterTaps, laterPresses] = [[], []];
  say(refusal ?? words().unsent);
}

// A key that waited counts only if the same keys are still there.
function pressLater(before, screen) {
  const keysOf = ({ id, styles, label, parts }) => (parts ? parts.flatMap(keysOf) : styles.includes("quick") ? [id, label] : []);
  const isSame = before.form && before.form.id === screen.form?.id && String(keysOf(before.form)) === String(keysOf(screen.form));
  if (isSame) return press(screen, ...laterPresses.shift());
  laterPresses = [];
}

function onScreen(screen) {
  const before = waiting && waiting.ticket !== screen.ticket ? waiting : null;
  if (before) waitFor(null);
  screens.take(screen, Boolean(before));
  if (!before) return;
  if (laterPresses.length) return pressLater(before, screen);
  // They were made on this screen only if all that has changed is which cards are chosen.
  const lieAlike = (one, other) => JSON.stringify(one.spots?.map((spot) => spot.slice(0, 3))) === JSON.stringify(other.spots?.map((spot) => spot.slice(0, 3)));
  if (!lieAlike(before, screen) || screen.beats?.length || screen.status?.[0] !== "plain") laterTaps = [];
  if (laterTaps.length) press(screen, laterTaps.shift());
}

function onTrouble(isCutOff) {
  trouble.textContent = isCutOff ? words()[main.dataset.role === "phone" ? "connecting" : "stopped"] : "";
  main.classList.toggle("is-cut-off", isCutOff);
}

function onEnd(why) {
  const [label, href] = why ? [words().reload, location.pathname] : [words().code, "/"];
  main.replaceChildren(element("p", why || words().ended, "alert"), Object.assign(element("a", label, "way-on"), { href }));
}

// A phone's felt leaves room for the words and the buttons under it.
function fitThePhone() {
  const stage = screens.root.querySelector(".felt");
  const above = stage.getBoundingClientRect().top + scrollY;
  if (!screens.root.hidden) screens.root.style.setProperty("--room", `${document.documentElement.clientHeight - above - (innerWidth < 560 ? 96 : 8)}px`);
}

trouble.role = toast.role = "alert";
document.body.append(trouble, toast);
byId("not-running").remove();
if (main.dataset.role === "phone") main.addEventListener("shown", fitThePhone);
else takeTheClicker(main, screens);
if (main.dataset.role === "projector") fitTheProjector(main);
const send = openLine({ onScreen, onTrouble, onEnd });
