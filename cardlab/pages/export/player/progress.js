// An entry that an earlier page stored has only counts; see learner/first_answer.py.
function firstOf({ first, attempts, hints, mistakes, wrong }) {
  if (first) return first;
  const [rules, answers] = [Object.keys(mistakes), Object.keys(wrong)];
  const outcome = rules.length || answers.length ? "wrong" : attempts ? "right" : "";
  return { outcome, answer: answers[0] ?? "", rules, help: hints, is_inferred: true };
}

// The progress of everyone who uses this browser, in the shape of progress.json.
function makeLedger(words, shared) {
  const storage = () => shared ?? localStorage; // which a browser may refuse to hand out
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
      if (isKept && edit) storage().setItem(KEY, JSON.stringify(all));
    } catch {
      isKept = false;
    }
    if (!isKept) ledger.problem = words.not_kept;
    return all.learners[all.current];
  }

  function read() {
    const text = storage().getItem(KEY);
    if (text === null) return;
    try {
      const stored = JSON.parse(text);
      if (stored.format > FORMAT) return (isKept = false);
      if (stored.learners[stored.current] && stored.learners.every(isLearner)) return (all = stored);
    } catch {} // damaged, like all else that gets past here
    storage().setItem(`${KEY}-damaged-${Date.now()}`, text);
    storage().removeItem(KEY);
    ledger.problem = words.damaged;
  }

  const own = (counts, key) => (Object.hasOwn(counts, key) ? counts[key] : undefined);
  const count = (counts, keys) => keys.forEach((key) => (counts[key] = (own(counts, key) ?? 0) + 1));
  const isUnused = (each) => !each.name && !Object.keys(each.exercises).length;
  const folded = (name) => name.normalize("NFKC").toLowerCase();

  // This page's own storage may hold work from before it had a keeper, or from a day without it.
  function takeOverOwnStorage() {
    try {
      const text = localStorage.getItem(KEY);
      if (text === shared.getItem(KEY)) return; // as in browsers whose saved pages share a storage
      const own = JSON.parse(text);
      if (own.format > FORMAT || !own.learners.every(isLearner)) return;
      const strays = own.learners.filter((each) => !isUnused(each));
      change((learner) => {
        const isFirstVisit = isUnused(learner) && all.learners.length === 1;
        for (const stray of strays) {
          const same = all.learners.find(({ source }) => source === stray.source);
          if (same) same.exercises = { ...stray.exercises, ...same.exercises };
          else all.learners.push(stray);
        }
        if (isFirstVisit && strays.includes(own.learners[own.current])) {
          all.learners = all.learners.filter((each) => each !== learner);
          all.current = all.learners.indexOf(own.learners[own.current]);
        }
      });
    } catch {} // it holds nothing that can be read
  }
  if (shared) takeOverOwnStorage();

  return Object.assign(ledger, {
    isUnused,
    learner: () => change(),
    learners: () => (change(), all),
    note(id, { solved = false, attempts = 0, hints = 0, mistakes = [], wrong = [], step = 0, outcome = "", rules = [] }) {
      change(({ exercises }) => {
        const entry = (exercises[id] = own(exercises, id) ?? { solved: false, attempts: 0, hints: 0, mistakes: {}, wrong: {}, first: {} });
        const first = (entry.first = firstOf(entry));
        if (!first.outcome && outcome) Object.assign(first, { outcome, answer: wrong[0] ?? "", rules, time: new Date().toISOString() });
        else if (!first.outcome) first.help = Math.max(first.help ?? 0, step);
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

