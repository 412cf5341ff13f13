// The progress of everyone who uses this browser, in the shape of progress.json.
function makeLedger(words) {
  const [KEY, FORMAT] = ["cardlab-progress", 1];
  const randomId = () => [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const newcomer = () => ({ name: "", source: randomId(), exercises: {} });
  const isEntry = (entry) => entry.mistakes && entry.wrong && entry.attempts >= 0 && entry.hints >= 0;
  const isLearner = (each) => typeof each.name === "string" && Object.values(each.exercises).every(isEntry);
  let all = { format: FORMAT, current: 0, learners: [newcomer()] };
  let isKept = true;
  const ledger = { problem: "" };

  // Read afresh for each change, since other lessons may be open too.
  function change(edit) {
    try {
      if (isKept) read();
    } catch {
      isKept = false;
    }
    edit?.(all.learners[all.current]);
    try {
      if (isKept && edit) localStorage.setItem(KEY, JSON.stringify(all));
    } catch {
      isKept = false;
    }
    if (!isKept) ledger.problem = words.not_kept;
    return all.learners[all.current];
  }

  function read() {
    const text = localStorage.getItem(KEY);
    if (text === null) return;
    try {
      const stored = JSON.parse(text);
      if (stored.format > FORMAT) return (isKept = false);
      if (stored.learners[stored.current] && stored.learners.every(isLearner)) return (all = stored);
    } catch {} // damaged, like all else that gets past here
    localStorage.setItem(`${KEY}-damaged-${Date.now()}`, text);
    localStorage.removeItem(KEY);
    ledger.problem = words.damaged;
  }

  const own = (counts, key) => (Object.hasOwn(counts, key) ? counts[key] : undefined);
  const count = (counts, keys) => keys.forEach((key) => (counts[key] = (own(counts, key) ?? 0) + 1));
  const isUnused = (each) => !each.name && !Object.keys(each.exercises).length;
  const folded = (name) => name.normalize("NFKC").toLowerCase();

  return Object.assign(ledger, {
    learner: () => change(),
    learners: () => (change(), all),
    solved: (ids) => ((learner) => ids.filter((id) => own(learner.exercises, id)?.solved).length)(change()),
    note(id, { solved = false, attempts = 0, hints = 0, mistakes = [], wrong = [] }) {
      change(({ exercises }) => {
        const entry = (exercises[id] = own(exercises, id) ?? { solved: false, attempts: 0, hints: 0, mistakes: {}, wrong: {} });
        entry.solved ||= solved;
        entry.attempts += attempts;
        entry.hints += hints;
        count(entry.mistakes, mistakes);
        count(entry.wrong, wrong);
      });
    },
    choose: (index) => change(() => (all.current = index)),
    beginAfresh: () =>
      change(() => {
        const unused = all.learners.findIndex(isUnused);
        all.current = unused < 0 ? all.learners.push(newcomer()) - 1 : unused;
      }),
    // False if the name is another learner's: only they can say so, by choosing it in the list.
    giveName(name) {
      let isGiven = true;
      change((learner) => {
        isGiven = !all.learners.some((each) => each !== learner && folded(each.name) === folded(name));
        if (isGiven) learner.name = name;
      });
      return isGiven;
    },
  });
}

