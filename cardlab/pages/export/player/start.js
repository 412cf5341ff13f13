async function unpacked(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const data = await unpacked(JSON.parse(byId("data").textContent).packed);
document.body.insertAdjacentHTML("beforeend", data.film.definitions);
if (data.rounds) playGames(data);
else {
  await playLesson(data);
  document.querySelectorAll(".reference").forEach(offerCards);
  document.querySelectorAll("dialog").forEach(offerRulebook);
}
byId("not-running").remove();
if (!data.rounds) showOneTaskAtATime(data.words);
