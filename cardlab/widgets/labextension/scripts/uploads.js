// Sends the files that someone chooses to the kernel, a batch at a time: see file_chooser.py.

const BATCH_BYTES = 1_000_000; // a larger file goes alone
const BATCH_FILES = 100;
const queues = new WeakMap(); // by row, for files that are chosen while others are on their way
let chooser; // held here, or a browser may collect it while its dialog is open

const encoded = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? null : (/;base64,([^,]*)$/.exec(reader.result)?.[1] ?? ""));
    reader.readAsDataURL(file);
  });

function inBatches(files) {
  const batches = [];
  let bytes = Infinity;
  for (const file of files) {
    if (bytes + file.size > BATCH_BYTES || batches.at(-1).length === BATCH_FILES) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1).push(file);
    bytes += file.size;
  }
  return batches;
}

async function emptied(inbox) {
  while (inbox.value) await new Promise((resolve) => setTimeout(resolve, 30));
}

async function send(files, row) {
  const inbox = row.querySelector(".cardlab-inbox textarea");
  const most = Number(inbox.placeholder);
  const described = async (file) => ({ name: file.name, size: file.size, data: file.size > most ? null : await encoded(file) });
  row.toggleAttribute("data-sending", true);
  for (const [index, batch] of inBatches(files).entries()) {
    inbox.value = JSON.stringify({ first: index === 0, files: await Promise.all(batch.map(described)) });
    inbox.dispatchEvent(new Event("change", { bubbles: true }));
    await emptied(inbox);
  }
  row.toggleAttribute("data-sending", false);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest?.(".cardlab-choose-files");
  if (!button) return;
  event.stopPropagation();
  chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  const row = button.parentElement;
  chooser.onchange = ({ target }) => queues.set(row, Promise.resolve(queues.get(row)).then(() => send([...target.files], row)));
  chooser.click();
}, true);
