// The end of a test: the result, the rules to go back to, and retakes on fresh positions.
function makeTestEnd(root, { sittings: test, retakes, links }, results, words, play) {
  const [told, buttons, table] = [element("div"), element("div", "", "row"), element("div")];
  told.setAttribute("role", "status");
  root.append(told, buttons, table);
  let onShow = null; // the id of the retake's question

  function line(sitting, index) {
    const form = index ? (sitting.isFinished ? words.retake_result : words.retake_answered) : sitting.isFinished ? words.result : words.answered;
    return element("p", filled(form, { ...sitting, number: index }), "result");
  }

  function goBackTo({ rulesMissed }) {
    const list = element("ul");
    // These are the engine's own HTML.
    list.innerHTML = rulesMissed.filter((rule) => Object.hasOwn(links, rule)).map((rule) => `<li>${links[rule]}</li>`).join("");
    return list.children.length ? [element("p", words.go_back), list] : [];
  }

  const nextQuestion = () => test.slice(1).flat().find((id) => !results.mark(id));

  function ask(id) {
    onShow = id;
    const ids = test.find((each) => each.includes(id));
    const section = Object.assign(element("section", "", "exercise"), { id: `exercise-${id}` });
    const place = filled(words.question, { number: ids.indexOf(id) + 1, total: ids.length });
    const heading = Object.assign(element("h2", `${place} ${retakes[id].prompt}`, "prompt"), { tabIndex: -1 });
    section.append(heading);
    table.replaceChildren(section);
    const isLast = id === ids.at(-1);
    play(section, id, retakes[id], { label: isLast ? words.see_result : words.next_question, run: goOn });
    show();
    heading.focus({ preventScroll: true });
    section.scrollIntoView();
  }

  function goOn() {
    const next = test.find((each) => each.includes(onShow)).find((id) => !results.mark(id));
    if (next) return ask(next);
    close();
    root.scrollIntoView();
  }

  function close() {
    onShow = null;
    table.replaceChildren();
    show();
  }

  function show() {
    const sittings = results.sittings(test);
    const last = sittings.at(-1);
    told.replaceChildren(...sittings.map(line), ...(last.isFinished && !onShow ? goBackTo(last) : []));
    buttons.replaceChildren();
    if (onShow || !sittings[0].isFinished) return;
    const next = nextQuestion();
    if (next) buttons.append(pressable(last.isFinished ? words.retake : words.go_on_with_retake, () => ask(next)));
    else if (test.length > 1) buttons.append(element("p", words.no_more_retakes));
  }

  return { show, close };
}

