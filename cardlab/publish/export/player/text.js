// The player walks trees that the engine computed. It knows no rule, and shows text only as text.

const byId = (id) => document.getElementById(id);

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

const filled = (template, facts) => template.replace(/\{(\w+)\}/g, (_field, name) => facts[name]);

