// Someone who watches a recorded round: where they are in its tree, whose hands they see, and
// which notes are open to them. Any note may give a card away, so a seat starts with all folded.
function makeWatcher({ moments, views }, seat) {
  let view, unfolded;

  function way(index, step) {
    const found = [];
    while ((index = step(moments[index])) != null) found.push(index);
    return found;
  }
  const past = (index) => way(index, (moment) => moment.parent);
  const onward = (index) => way(index, (moment) => moment.children[0]);
  const line = (index) => [...past(index).reverse(), index, ...onward(index)];
  const siblings = (index) => moments[moments[index].parent]?.children ?? [index];
  const startsSide = (index) => siblings(index)[0] !== index;
  const under = (index) => [index, ...moments[index].children.flatMap(under)];
  const isOpen = (index) => view.seat === null || unfolded.has(index);
  const isFolded = (index) => Boolean(moments[index].folded) && !isOpen(index);

  function sit(wanted) {
    // A round that lacks the seat must not turn all its hands up for that.
    view = views.find((each) => each.seat === wanted) ?? views[1];
    unfolded = new Set();
  }

  function unfold(index) {
    const sides = siblings(index).filter((each) => each !== index && startsSide(each));
    for (const each of [index, ...sides.flatMap(under)]) unfolded.add(each);
  }

  sit(seat);
  return {
    moments, past, onward, line, sit, unfold, isFolded,
    seat: () => view.seat,
    fork: (index) => line(index).find(startsSide),
    mainOf: (fork) => siblings(fork)[0],
    others: (index) => (isFolded(index) ? [] : siblings(index).filter((each) => each !== index && isOpen(each))),
    shown: (index) => (isOpen(index) && view.unfolded[index]) || view.moments[index],
    entry: (index) => (isFolded(index) ? moments[index].folded : moments[index].open),
    unfoldAll: () => (unfolded = new Set(moments.keys())),
    hasFolded: () => [...moments.keys()].some(isFolded),
  };
}

