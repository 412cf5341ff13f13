// The reference card: the list chooses the rules, and the button prints them.
function offerCards(box) {
  const list = box.querySelector("select");
  const show = () => box.querySelectorAll("article").forEach((card, index) => (card.hidden = index !== list.selectedIndex));
  list.onchange = show;
  addEventListener("pageshow", show); // a browser puts the list back as it was before a reload
  box.querySelector("button").onclick = () => print();
  show();
}

