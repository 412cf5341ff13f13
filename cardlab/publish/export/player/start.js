async function unpacked(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const stored = byId("data");
const data = stored.type === "application/json" ? JSON.parse(stored.textContent) : await unpacked(stored.textContent);
document.body.insertAdjacentHTML("beforeend", data.film.definitions);
(data.rounds ? playGames : playLesson)(data);
byId("not-running").remove();
