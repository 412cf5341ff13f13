// What first answers come to in a test, as in learner/marks.py and results.py.
function makeResults(ledger, questions) {
  // Null if there is no answer yet. `isRight` is null if old counts leave that open.
  function mark(id, exercises = ledger.learner().exercises) {
    const first = Object.hasOwn(exercises, id) ? firstOf(exercises[id]) : {};
    if (!first.outcome) return null;
    const isRight = first.outcome === "right";
    if (!first.is_inferred) return { isRight, rules: first.rules ?? [] };
    const { steps, rules } = questions[id];
    return { isRight: isRight && first.help >= steps ? null : isRight, rules };
  }

  function sitting(ids) {
    const { exercises } = ledger.learner();
    const marks = ids.map((id) => mark(id, exercises)).filter(Boolean);
    const missed = marks.filter((each) => each.isRight === false);
    return {
      total: ids.length,
      answered: marks.length,
      right: marks.filter((each) => each.isRight).length,
      isFinished: marks.length === ids.length,
      rulesMissed: [...new Set(missed.flatMap((each) => each.rules))],
    };
  }

  // `test` lists the ids of each sitting. The first is always there, and the others once begun.
  const sittings = (test) => test.map(sitting).filter((each, index) => !index || each.answered);
  return { mark, sittings, latest: (test) => sittings(test).findLast((each) => each.isFinished) };
}

