// A question of a game takes the place of the replay, and is played as a lesson's exercise is.
function putQuestion(question, { film, trees, words }, { comment, isFolded, goOn, leave }) {
  const [box, root] = [byId("question"), element("section", "", "exercise")];
  const prompt = Object.assign(element("h2", question.prompt, "prompt"), { tabIndex: -1 });
  const closing = (then) => () => {
    box.replaceChildren();
    [box.hidden, byId("table").hidden] = [true, false];
    then();
    byId("forward").focus({ preventScroll: true });
    byId("title").scrollIntoView();
  };
  if (comment) root.append(element("p", comment, "prose"));
  root.append(prompt);
  box.replaceChildren(root, pressable(words.back, closing(leave)));
  [box.hidden, byId("table").hidden] = [false, true];
  const tree = trees[isFolded ? question.folded_tree : question.tree];
  playExercise(root, tree, film, words, { keep() {}, onward: { label: words.go_on, run: closing(goOn) } });
  prompt.focus({ preventScroll: true });
  root.scrollIntoView();
}

