// A page of `cardlab --app`. The tables' own keys are in widgets/labextension.
(() => {
  "use strict";

  const slots = [...document.querySelectorAll(".cardlab-slot")];
  const isLive = (slot) => slot.querySelector(".jupyter-widgets");

  // The browser has a cookie by now, and the address may be on a projector.
  const address = new URL(location);
  address.searchParams.delete("token");
  history.replaceState(null, "", address);

  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.onchange = () => (document.body.dataset.jpThemeLight = String(!dark.matches));
  dark.onchange();

  // Voila would end the kernel here, and a reload would lose the game.
  addEventListener("beforeunload", (event) => {
    event.stopImmediatePropagation();
    if (document.querySelector(".cardlab-unsaved")) event.preventDefault();
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  // The browser puts a page back where it was before the tables have given it its length.
  function scrollOnceLive() {
    const isReturn = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
    const earlier = isReturn && sessionStorage.getItem(location.pathname);
    addEventListener("pagehide", () => sessionStorage.setItem(location.pathname, scrollY));
    const watcher = new ResizeObserver(() => {
      if (!slots.every(isLive)) return;
      if (earlier) return scrollTo(0, Number(earlier));
      const game = document.querySelector("[data-widget=play], [data-widget=replay], [data-widget=referee]");
      if (slots.length === 1) game?.scrollIntoView({ block: "nearest" });
    });
    slots.forEach((slot) => watcher.observe(slot));
    for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, () => watcher.disconnect(), true);
  }

  // A table whose kernel has gone would just seem to ignore every click.
  async function watchKernel(kernelId) {
    const reply = await fetch(`/api/kernels/${kernelId}`).catch(() => null);
    document.getElementById("cardlab-asleep").hidden = reply?.status !== 404;
    document.getElementById("cardlab-stopped").hidden = Boolean(reply?.ok || reply?.status === 404);
    setTimeout(watchKernel, 3000, kernelId);
  }

  function fillSlots() {
    for (const output of document.querySelectorAll("[data-slot]")) slots[output.dataset.slot].append(output);
    for (const slot of slots) slot.classList.toggle("cardlab-broken", !slot.querySelector("[data-slot]"));
    const config = document.getElementById("jupyter-config-data");
    if (config && slots.length) watchKernel(JSON.parse(config.textContent).kernelId);
  }

  scrollOnceLive();
  // Unlike DOMContentLoaded, this comes even if the page is cut off.
  document.addEventListener("readystatechange", fillSlots, { once: true });
})();
