// Python takes seconds to start and much memory, so all the lessons of a tab take turns with one.

const NAME = "python";
const CLOSE_THE_TABLES = "__import__('cardlab.widgets.cells').widgets.cells.close_all()";

export class SharedKernel {
  #services;
  #connection; // which leaves the widgets' messages to that of the notebook

  constructor(services) {
    this.#services = services;
  }

  async start() {
    const { kernels, kernelspecs } = this.#services;
    await kernelspecs.refreshSpecs();
    this.#connection = await kernels.startNew({ name: NAME }, { handleComms: false });
    this.#connection.disposed.connect(() => this.start()); // someone has shut it down
  }

  get ready() {
    return this.#connection.info;
  }

  // Returns its id, or nothing while it has none.
  clearForNextLesson() {
    if (this.#connection.isDisposed) return;
    this.#connection.requestExecute({ code: CLOSE_THE_TABLES, silent: true, store_history: false });
    return this.#connection.id;
  }
}

export async function ensureKernel({ sessionContext }) {
  if (!sessionContext.session?.kernel) await sessionContext.changeKernel({ name: NAME });
}
