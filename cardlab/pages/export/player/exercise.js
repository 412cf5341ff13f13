// Walks the places and ways of one exercise, and tells `keep` what the learner did.
// The way `onward` opens once it is done. In a test, that and help wait for the first answer's `mark`.
function playExercise(root, { start, help, places, ways, texts, is_test: isTest }, film, words, { keep, mark, onward }) {
  const { felt, note, sheet, tell, show, placeSpot, offerSkipping, bringIntoView } = makeTable(root, film);
  let place, chosen, helped, timer, isStarted;
  let said, step, showsRule; // the last words with their rule; an offer within an offer

  function restart() {
    helped = 0;
    arrive(ways[start]);
  }

  function take(number) {
    const way = ways[number];
    way.keeps?.forEach(keep);
    if (way.beats) animate(way.beats, way);
    else arrive(way);
    if (way.shakes !== undefined) felt.shake(place.spots[way.shakes].patch);
  }

  function animate([beat, ...rest], way) {
    clearTimeout(timer);
    if (!beat) return arrive(way);
    const [frame, moving, resting, told] = beat;
    offerSkipping(words.skip, () => arrive(way));
    felt.paint(frame, moving);
    tell(texts[told]);
    timer = setTimeout(() => animate(rest, way), 1000 * (moving + (rest.length ? resting : 0)));
  }

  function arrive(way) {
    clearTimeout(timer);
    if (way.to !== undefined) [place, chosen, step] = [places[way.to], [], null];
    render(way);
  }

  const offer = () => step ?? place.offers?.[chosen.join(" ")];

  function choose(index) {
    if (place.plays) return take(place.plays[index]);
    const isRival = (other) => place.spots[other].is_single && place.spots[index].is_single;
    const others = chosen.filter((other) => other !== index && !isRival(other));
    chosen = chosen.includes(index) ? others : [...others, index].sort((a, b) => a - b);
    step = null;
    render(offer() ?? place.picking);
  }

  function check({ checks, none, all }) {
    const fails = ([spots, isWanted]) => spots.some((spot) => chosen.includes(spot)) !== isWanted;
    take(chosen.length ? (checks.find(fails)?.[2] ?? all) : none);
  }

  function press(action) {
    if (action.restarts) return restart();
    if (action.way !== undefined) return take(action.way);
    step = action.offer;
    render(offer());
  }

  function giveHint() {
    helped += 1;
    keep({ hints: 1, step: helped });
    if (place === places[ways[start].to]) render(said);
    else arrive(ways[start]);
  }

  function render(latest, withRule = false) {
    [said, showsRule] = [latest, withRule];
    const given = place === places[ways[start].to] ? help.slice(0, helped) : [];
    const patches = [...given.map((each) => each.patch), ...chosen.map((index) => place.spots[index].patch), place.offers?.[chosen.join(" ")].patch];
    felt.paint(patches.filter(Boolean).reduce(felt.patched, place.frame), isStarted ? 0.15 : 0);
    felt.describe(place.description);
    tell(texts[said.status]);
    // These two are the engine's own HTML, in which all names are escaped.
    sheet.innerHTML = place.sheet;
    note.innerHTML = showsRule ? texts[said.why] : place.note;
    if (!showsRule) note.prepend(...given.map((each) => element("p", each.text, "hint")));
    const isRight = isTest && !showsRule ? (mark()?.isRight ?? null) : null;
    if (isRight !== null) note.append(element("p", isRight ? words.counts_as_right : words.counts_as_missed));
    show([...place.spots.map(spotButton), ...(place.sheet ? [sheet] : [])], actionButtons(), toolButtons());
    if (isStarted) bringIntoView(showsRule);
  }

  function spotButton({ name, box }, index) {
    const node = placeSpot(pressable("", () => choose(index)), name, box);
    if (!place.plays) node.setAttribute("aria-pressed", chosen.includes(index));
    return node;
  }

  const button = (action) => pressable(action.label, () => press(action), action.is_main ? "main" : "");

  function actionButtons() {
    const buttons = [...(offer()?.actions ?? []), ...place.actions].map(button);
    if (place.picking) buttons.push(pressable(place.picking.label, () => check(place.picking), "main"));
    if (said.why != null) buttons.push(pressable(words.why, () => render(said, !showsRule)));
    if (isTest ? mark() : place.is_done) {
      const isMain = !buttons.some((each) => each.matches(".main")) && (place.is_done || !buttons.length);
      buttons.push(pressable(onward.label, onward.run, isMain ? "main" : ""));
    }
    return buttons;
  }

  function toolButtons() {
    const buttons = place.tools.map(button);
    const isHelpWithheld = isTest && !mark();
    if (place.has_hints && helped < help.length && !isHelpWithheld) buttons.push(pressable(help[helped].label, giveHint));
    else if (place.answer !== undefined) buttons.push(pressable(isHelpWithheld ? words.no_idea : words.answer, () => take(place.answer)));
    return buttons;
  }

  function reset() {
    isStarted = false;
    restart();
    isStarted = true;
  }

  reset();
  return reset;
}

