// Lends this page's storage to the page that frames it; see storage.js.
function tell(change = () => false) {
  try {
    if (!change()) parent.postMessage({ "cardlab-progress": localStorage.getItem("cardlab-progress") }, "*");
  } catch {
    parent.postMessage(null, "*");
  }
}

function store([key, text]) {
  if (!key?.startsWith("cardlab-progress")) return false;
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
  return true;
}

// On a web site, a page of any other site could frame it. No such page can frame a saved file.
if (location.protocol === "file:" && parent !== window) {
  addEventListener("message", ({ source, data }) => source === parent && tell(() => store(data)));
  addEventListener("storage", () => tell());
  tell();
}
