// The buttons, fields, words and groups of a screen. Each keeps its node from screen to screen.
const CONFIRMATION_MS = 600; // in which the rest of a double click passes
const DOUBLE_TAP_MS = 300; // after which a second tap on a key is meant
const TYPING_MS = 400; // of quiet, after which a field that is followed sends its text
const QUICK = ".cardlab-quick, .cardlab-pad > *, .cardlab-step"; // keys that are tapped one after another

function makeParts(press) {
  let known = new Map(), used = new Map();

  const unsent = new Set(); // the followed fields that have been typed in
  let typing;

  const pressAfterTyping = (...each) => (sendTyped(), press(...each));

  // The second half of a double tap would answer the next question too, with this key or the one that takes its place.
  // The clock decides, as a browser also calls it a double tap when two players' equal counts are tapped briskly.
  let lastKey;
  function dropSecondTap(event) {
    const { detail, timeStamp, clientX: x, clientY: y } = event, key = event.target.closest(".cardlab-quick");
    if (!key || !detail) return; // a keyboard's press has no detail
    const isSoon = lastKey && timeStamp - lastKey.timeStamp < DOUBLE_TAP_MS, box = lastKey?.box;
    if (isSoon && (key === lastKey.key || (box.left < x && x < box.right && box.top < y && y < box.bottom))) event.stopPropagation();
    else lastKey = { key, timeStamp, box: key.getBoundingClientRect() };
  }
  document.addEventListener("click", dropSecondTap, true);

  // Text that the host has not taken, perhaps for want of a connection, is sent again.
  function sendTyped() {
    const followed = document.querySelectorAll(".cardlab-follows-typing :is(input, textarea)");
    for (const input of followed) if (input.submit && (unsent.has(input) || input.value !== input.taken)) input.submit(true);
  }

  // Most text is sent by Enter or a button. Where the form follows it, no such step is needed.
  function typedField({ id, styles, placeholder }, input) {
    Object.assign(input, { placeholder, autocomplete: "off" });
    input.submit = (mayWait) => (unsent.delete(input), press(id, input.value, mayWait));
    input.addEventListener("input", () => {
      if (!input.closest(".cardlab-follows-typing")) return;
      unsent.add(input);
      clearTimeout(typing);
      typing = setTimeout(sendTyped, TYPING_MS);
    });
    if (styles.includes("first")) requestAnimationFrame(() => input.focus());
    return input;
  }

  function textField(part) {
    const input = Object.assign(element("input"), { type: "text", maxLength: 200, enterKeyHint: "go" });
    input.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && input.submit());
    return typedField(part, input);
  }

  const inputs = {
    text: textField,
    lines: (part) => typedField(part, Object.assign(element("textarea"), { maxLength: 280, autocapitalize: "words", spellcheck: false })),
    choice: ({ id }) => Object.assign(element("select"), { onchange: ({ target }) => pressAfterTyping(id, target.value) }),
    tick: ({ id }) => Object.assign(element("input"), { type: "checkbox", onchange: ({ target }) => press(id, target.checked) }),
    slider: (part) => numberField(part, "range"),
    count: (part) => numberField(part, "number"),
  };
  const numberField = ({ id }, type) => Object.assign(element("input"), { type, onchange: ({ target }) => press(id, Math.round(target.value)) });

  function button({ id, styles, is_confirmation: isConfirmation }) {
    const madeAt = performance.now();
    const node = pressable("", () => {
      if (isConfirmation && performance.now() - madeAt < CONFIRMATION_MS) return;
      if (styles.includes("walk-full")) return toggleFullScreen();
      if (styles.includes("submit")) return node.parentNode.querySelector("input").submit();
      if (styles.includes("print")) return print();
      pressAfterTyping(id, undefined, node.matches(QUICK));
    });
    node.dataset.id = id;
    return node;
  }

  function make(part) {
    if (part.kind === "button") return button(part);
    if (!inputs[part.kind]) return element("div");
    const node = element("label");
    node.append(element("span"), inputs[part.kind](part));
    node.lastChild.dataset.id = part.id;
    return node;
  }

  function fill(node, part, before) {
    const isNew = (name) => JSON.stringify(part[name]) !== JSON.stringify(before?.[name]);
    if (isNew("styles") || isNew("is_main")) node.className = [...part.styles.map((style) => `cardlab-${style}`), ...(part.is_main ? ["main"] : [])].join(" ");
    if (part.kind === "group") return setChildren(node, part.parts.map(nodeFor));
    // This is the engine's own HTML, in which all names are escaped.
    if (part.kind === "words") return void (isNew("html") && (node.innerHTML = part.html));
    if (part.kind === "button") {
      if (isNew("label")) node.replaceChildren(...element("span", part.label).childNodes);
      return void Object.assign(node, { disabled: Boolean(part.is_disabled), title: part.tooltip ?? "" });
    }
    const [label, input] = node.children;
    if (isNew("label")) label.textContent = part.label;
    if (part.kind === "choice" && isNew("options")) input.replaceChildren(...part.options.map(([title, value]) => new Option(title, value)));
    if (["slider", "count"].includes(part.kind)) [input.min, input.max] = part.span;
    input.taken = part.value;
    // What is being typed or dragged stays. Any other field shows what the host has taken.
    if (unsent.has(input) || (input === document.activeElement && input.closest(".cardlab-follows-typing") && input.submit)) return;
    const isHeld = Boolean(input.submit) || input === document.activeElement;
    if (isNew("value") || isNew("options") || !isHeld) input[part.kind === "tick" ? "checked" : "value"] = part.value;
  }

  function nodeFor(part) {
    const key = `${part.kind} ${part.id} ${Boolean(part.is_confirmation)}`;
    const [node, before] = used.get(key) ?? known.get(key) ?? [make(part)];
    fill(node, part, before);
    used.set(key, [node, part]);
    return node;
  }

  function forgetTheRest() {
    [known, used] = [used, new Map()];
  }

  return { nodeFor, forgetTheRest };
}

