// Firefox gives each saved page a storage of its own. So the pages of a course all use that of
// one small page, the keeper, in a hidden frame. Returns null where there is no keeper to be had.
async function keepersStorage(address) {
  if (!address || location.protocol !== "file:") return null;
  const frame = Object.assign(element("iframe"), { hidden: true, src: address });
  const send = (message) => frame.contentWindow.postMessage(message, "*");
  let items = null;
  await new Promise((goOn) => {
    addEventListener("message", ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      items = data;
      dispatchEvent(new Event("keeper"));
      goOn();
    });
    setTimeout(goOn, 3000); // the page was copied away from its course
    document.body.append(frame);
  });
  if (!items) return null;
  addEventListener("pageshow", ({ persisted }) => persisted && send([]));
  function store(key, text) {
    items[key] = text; // which throws once the keeper has said that it can keep nothing
    send([key, text]);
  }
  return { getItem: (key) => items[key] ?? null, setItem: store, removeItem: (key) => store(key, null) };
}

