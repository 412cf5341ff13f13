async function unpacked(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

let data = JSON.parse(byId("data").textContent);
if (data.lesson) data = await unpacked(data.lesson);
if (data.narrow && window.DecompressionStream && matchMedia("(max-width: 600px)").matches) {
  const { film, beats } = await unpacked(data.narrow);
  data.film = film;
  data.rounds.forEach(({ moments }, round) => moments.forEach((moment, at) => (moment.beats = beats[round][at])));
  document.body.classList.add("narrow");
}
document.body.insertAdjacentHTML("beforeend", data.film.definitions);
await (data.rounds ? playGames : playLesson)(data);
document.querySelectorAll(".reference").forEach(offerCards);
document.querySelectorAll("dialog").forEach(offerRulebook);
byId("not-running").remove();
if (data.trees) showOneTaskAtATime(data.words);
