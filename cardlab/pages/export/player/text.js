// The player shows what the engine computed. It knows no rule, and shows text only as text.

const byId = (id) => document.getElementById(id);
const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function element(tag, text = "", className = "") {
  const node = Object.assign(document.createElement(tag), { className });
  text.split(/((?:10|[2-9JQKA])?[♥♦])/).forEach((part, count) => {
    node.append(count % 2 ? Object.assign(document.createElement("span"), { className: "red", textContent: part }) : part);
  });
  return node;
}

function pressable(label, onclick, className = "") {
  return Object.assign(element("button", label, className), { type: "button", onclick });
}

// Children that stay are not touched, since a finger may be on one of them.
function setChildren(parent, nodes) {
  for (const child of [...parent.children]) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, at) => parent.children[at] !== node && parent.insertBefore(node, parent.children[at] ?? null));
}

const nameOf = (node) => node.getAttribute("aria-label") ?? node.textContent;

// After `change` has made the controls anew, the focus is on the one of the same name, or else `other()`.
function keepingFocus(root, change, other) {
  const before = root.contains(document.activeElement) && document.activeElement;
  change();
  if (!before || before === document.activeElement) return;
  const same = [...root.querySelectorAll(before.localName)].find((each) => each.matches("button, select, input") && nameOf(each) === nameOf(before));
  const next = same ?? other();
  next.focus({ preventScroll: true });
  if (next.matches(":focus-visible")) next.scrollIntoView({ block: "nearest" });
}

const filled = (template, facts) => template.replace(/\{(\w+)\}/g, (_field, name) => facts[name]);

