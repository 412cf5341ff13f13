// The map, a lesson's end and the teacher's page.

function openPage(link) {
  const bytes = Uint8Array.from(atob(link.href.split(",")[1]), (letter) => letter.charCodeAt(0));
  window.open(URL.createObjectURL(new Blob([bytes], { type: "text/html" }))); // a data: address may not be opened
}

document.addEventListener("click", ({ target }) => target.matches?.(".cardlab-open") && openPage(target.nextSibling));
document.addEventListener("keydown", ({ key, repeat, target }) => {
  if (key !== "Enter" || repeat || !target.matches?.(".cardlab-board input")) return;
  // After the field has sent its last letter.
  setTimeout(() => target.closest(".cardlab-choices")?.querySelector(".cardlab-submit")?.click(), 150);
}, true);
